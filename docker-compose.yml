# A hub on PostgreSQL and Redis. docs/deploying.md explains the .env file that it reads.
name: wordhub

x-password: &password ${POSTGRES_PASSWORD:?put a long random POSTGRES_PASSWORD in .env}

x-hub: &hub
  build: .
  init: true
  restart: unless-stopped
  volumes:
    - data:/data # The generated secret, which every container must share.
  environment:
    DATABASE_URL: postgres://wordhub@postgres/wordhub
    PGPASSWORD: *password
    REDIS_URL: redis://redis:6379/0
  env_file: .env # Any other setting.

services:
  web:
    <<: *hub
    command: wordhub serve --host 0.0.0.0 --workers ${WEB_WORKERS:-2}
    ports:
      - ${WEB_ADDRESS:-127.0.0.1:8000}:8000
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    # The health check is the image's.

  worker:
    <<: *hub
    command: wordhub worker
    depends_on: &migrated
      web: { condition: service_healthy }
    healthcheck:
      test: celery -A wordhub.celery inspect ping --timeout 10 --destination celery@$$(hostname)
      interval: 60s
      timeout: 30s
      start_period: 60s

  beat:
    <<: *hub
    command: wordhub beat
    depends_on: *migrated
    healthcheck:
      test: find "$$WORDHUB_DATA" -name 'beat*' -mmin -1 | grep -q .
      interval: 30s
      start_period: 60s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordhub
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket.
      test: pg_isready --host 127.0.0.1 --username wordhub
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that must outlive it, and only the containers above can reach it.
    command: [redis-server, --save, ""]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s

volumes:
  data:
  postgres:
