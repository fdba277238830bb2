export const HELP_FOOTER = `
Main settings (docs/operating/configuration.md has them all):
  PORT, HOST       where to listen (3000, 127.0.0.1)
  DATA_DIR         the embedded database and stored files (.data)
  DATABASE_URL     mysql://user:password@host:3306/database
  PUBLIC_URL       the address that visitors use
  TRUSTED_PROXIES  the addresses of the proxies in front
  DEMO             true fills an empty database with demo data

Examples:
  nikhaar start --local
  nikhaar create-admin --username keeper --email keeper@example.com
  nikhaar release mfe-booking/dist --watch
  nikhaar backup site.tar.gz
  DATABASE_URL=mysql://… nikhaar restore site.tar.gz`;
