FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/wyrdledger
RUN uv sync --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim
RUN useradd --system wyrdledger && install --directory --owner=wyrdledger --mode=700 /data
COPY --from=build /opt/wyrdledger /opt/wyrdledger
ENV PATH=/opt/wyrdledger/bin:$PATH WYRDLEDGER_DATA=/data WYRDLEDGER_URL=http://localhost:8000
USER wyrdledger
VOLUME /data
EXPOSE 8000
CMD ["wyrdledger", "serve", "--lan"]
