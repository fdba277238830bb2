# Untested: see docs/operating/running-the-site.md.
services:
  site:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    # For a proxy on this machine, which reaches the container from Docker's private network.
    ports: ["127.0.0.1:3000:3000"]
    env_file: .env
    environment:
      # MySQL makes itself a certificate at its first start.
      DATABASE_URL: mysql://nikhaar@mysql:3306/nikhaar?ssl-mode=REQUIRED
      # Apart from the address, where some characters would have to be encoded.
      DATABASE_PASSWORD: ${MYSQL_PASSWORD:?Put MYSQL_PASSWORD in .env}
      TRUSTED_PROXIES: uniquelocal
    volumes: ["files:/data"]
    depends_on:
      mysql:
        condition: service_healthy

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    environment:
      MYSQL_DATABASE: nikhaar
      MYSQL_USER: nikhaar
      MYSQL_PASSWORD: ${MYSQL_PASSWORD}
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
    volumes: ["database:/var/lib/mysql"]
    healthcheck:
      # Over TCP, which the temporary server of the first start does not offer.
      test: ["CMD", "mysqladmin", "ping", "--host=127.0.0.1", "--silent"]
      interval: 5s
      start_period: 2m

volumes:
  files:
  database:
