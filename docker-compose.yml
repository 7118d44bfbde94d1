# Put POSTGRES_PASSWORD, and WYRDLEDGER_URL if the site has a public address, in a file named .env beside this one.
services:
  web:
    build: .
    restart: unless-stopped
    depends_on:
      db:
        condition: service_healthy
    environment:
      # Host and password are apart from the address, so that a password needs no percent-encoding.
      DATABASE_URL: postgres://wyrdledger@/wyrdledger
      PGHOST: db
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in .env}
      WYRDLEDGER_URL: ${WYRDLEDGER_URL:-http://localhost:8000}
      WYRDLEDGER_TIME_ZONE: ${WYRDLEDGER_TIME_ZONE:-UTC}
      WYRDLEDGER_OPEN_SIGN_UP: ${WYRDLEDGER_OPEN_SIGN_UP:-}
      WYRDLEDGER_SET_UP_CODE: ${WYRDLEDGER_SET_UP_CODE:-}
      WYRDLEDGER_CODE_PAGE: ${WYRDLEDGER_CODE_PAGE:-}
      WYRDLEDGER_PICTURE_MEGABYTES: ${WYRDLEDGER_PICTURE_MEGABYTES:-}
      WYRDLEDGER_API_CALLS_A_MINUTE: ${WYRDLEDGER_API_CALLS_A_MINUTE:-}
      # A proxy on this machine arrives from Docker's own network. Narrow this if you publish the port more widely.
      WYRDLEDGER_PROXIES: ${WYRDLEDGER_PROXIES:-172.16.0.0/12,192.168.0.0/16}
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - data:/data
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 30s
      timeout: 10s
      start_period: 30s

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wyrdledger
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image answers on its socket while it is still setting itself up.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=wyrdledger"]
      interval: 5s
      retries: 12

volumes:
  data:
  database:
