# Sayso and PostgreSQL; the `mattermost` profile adds Mattermost. docs/deploying.md has the steps.
name: sayso

x-postgres: &postgres
  image: postgres:17
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  healthcheck:
    # Over TCP: while it makes a new database, PostgreSQL already answers on its Unix socket.
    test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]
    interval: 5s
    start_period: 60s

services:
  sayso:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    user: ${SAYSO_OWNER:?the uid and gid that own the folder with the chart, as UID:GID}
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      SAYSO_DATABASE_URL: postgresql://postgres:${SAYSO_DB_PASSWORD:?make one with openssl rand -hex 24}@postgres/sayso
      SAYSO_URL: ${SAYSO_URL:-http://127.0.0.1:8470}
    ports: ["127.0.0.1:8470:8470"]
    networks: [default, sayso-database]
    volumes:
      # The whole folder: a mount of the chart alone would miss an editor's replacing the file.
      - type: bind
        source: ${SAYSO_FOLDER:?the full path of the folder with the chart}
        target: /var/lib/sayso
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    <<: *postgres
    environment:
      POSTGRES_DB: sayso
      POSTGRES_PASSWORD: ${SAYSO_DB_PASSWORD:?make one with openssl rand -hex 24}
    networks: [sayso-database]
    volumes: ["postgres:/var/lib/postgresql/data"]

  mattermost:
    profiles: [mattermost]
    image: mattermost/mattermost-team-edition:11.11.1
    restart: unless-stopped
    security_opt: ["no-new-privileges:true"]
    environment:
      MM_SQLSETTINGS_DRIVERNAME: postgres
      MM_SQLSETTINGS_DATASOURCE: postgres://postgres:${MATTERMOST_DB_PASSWORD:?make one with openssl rand -hex 24}@mattermost-postgres/mattermost?sslmode=disable
      MM_SERVICESETTINGS_SITEURL: ${MATTERMOST_URL:-http://127.0.0.1:8065}
      # What `sayso setup mattermost` and buttons need.
      MM_SERVICESETTINGS_ENABLEBOTACCOUNTCREATION: "true"
      MM_SERVICESETTINGS_ENABLEUSERACCESSTOKENS: "true"
      MM_SERVICESETTINGS_ALLOWEDUNTRUSTEDINTERNALCONNECTIONS: sayso
    ports: ["127.0.0.1:8065:8065"]
    networks: [default, mattermost-database]
    volumes:
      - mattermost-config:/mattermost/config
      - mattermost-data:/mattermost/data
    depends_on:
      mattermost-postgres: {condition: service_healthy}

  mattermost-postgres:
    <<: *postgres
    profiles: [mattermost]
    environment:
      POSTGRES_DB: mattermost
      POSTGRES_PASSWORD: ${MATTERMOST_DB_PASSWORD:?make one with openssl rand -hex 24}
    networks: [mattermost-database]
    volumes: ["mattermost-postgres:/var/lib/postgresql/data"]

networks:
  sayso-database: {internal: true}
  mattermost-database: {internal: true}

volumes:
  postgres:
  mattermost-config:
  mattermost-data:
  mattermost-postgres:
