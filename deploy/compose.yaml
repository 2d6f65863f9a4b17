# PostgreSQL and two processes, each with one of two shards. From the clone, with DISCORD_TOKEN
# and POSTGRES_PASSWORD in .env:
#   docker compose --env-file .env -f deploy/compose.yaml up -d --build
name: blightwood

x-bot: &bot
  build: ..
  # With on-failure it would stay down after a reboot. The bot itself keeps a restart loop
  # within Discord's 1,000 logins a day.
  restart: unless-stopped
  stop_grace_period: 15s
  depends_on:
    database:
      condition: service_healthy
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9100/health')"]
    start_period: 2m

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token in .env}
  # The database below. A BLIGHTWOOD_DB in .env is not used.
  BLIGHTWOOD_DB: postgresql://blightwood@database/blightwood
  # Apart from the address, a password needs no escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:?put a password for the database in .env}
  BLIGHTWOOD_LANGUAGE: ${BLIGHTWOOD_LANGUAGE:-en}
  # Other containers on this network can read the metrics. No port is published.
  BLIGHTWOOD_METRICS: 0.0.0.0:9100

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: blightwood
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password for the database in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, blightwood]
      interval: 5s

  shard-0:
    <<: *bot
    environment:
      <<: *settings
      BLIGHTWOOD_SHARDS: 0/2

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      BLIGHTWOOD_SHARDS: 1/2

volumes:
  database:
