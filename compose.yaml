# A site on one server, with HTTPS. It reads three values from .env: docs/reference/hosting.md.
name: pouchtown

x-pouchtown: &pouchtown
  build:
    context: .
    args:
      MODEL: ${MODEL:-no}
  init: true
  restart: unless-stopped
  environment:
    POUCHTOWN_PUBLIC_URL: https://${SITE_NAME:?Put the site's host name in .env}
    POUCHTOWN_SECRET_KEY: ${POUCHTOWN_SECRET_KEY:?Put 50 or more random characters in .env}
    DATABASE_URL: postgres://pouchtown:${DATABASE_PASSWORD:?Put random letters and digits in .env}@postgres:5432/pouchtown
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
    # Only the proxy has a port to the outside, and it replaces a visitor's own X-Forwarded-For.
    FORWARDED_ALLOW_IPS: "*"
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  web1: *pouchtown
  web2: *pouchtown

  # It includes beat, and gives the tracing model a process of its own.
  worker:
    <<: *pouchtown
    command: [pouchtown, worker]
    healthcheck:
      disable: true

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: pouchtown
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pouchtown]
      interval: 3s
      retries: 40

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      SITE_NAME: ${SITE_NAME}
      WEB_PROCESSES: web1:8000 web2:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  postgres:
  certificates:
