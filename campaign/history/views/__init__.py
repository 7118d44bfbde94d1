"""History's pages: a warrior's, a warband's, and those that mend the past."""
