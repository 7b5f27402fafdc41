# Settings go in a .env file beside this one; docs/deploy.md has an example for each profile.
name: holdfast

x-caddy: &caddy
  image: caddy:2
  restart: unless-stopped
  ports: ['80:80', '443:443']
  volumes:
    - ./Caddyfile:/etc/caddy/Caddyfile:ro
    - caddy:/data
  depends_on: [app]

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    ports: ['${HOLDFAST_PUBLISH:-127.0.0.1:8787}:8787']
    volumes: ['data:/data']
    env_file:
      - path: .env
        required: false
    environment:
      HOLDFAST_HOST: 0.0.0.0
      HOLDFAST_PORT: 8787
      HOLDFAST_DATA: /data
      HOLDFAST_PUBLIC_URL: ${HOLDFAST_PUBLIC_URL:-${HOLDFAST_DOMAIN:+https://${HOLDFAST_DOMAIN}}}
      HOLDFAST_TRUST_PROXY: ${HOLDFAST_TRUST_PROXY:-${HOLDFAST_DOMAIN:+1}}
      DATABASE_URL: ${DATABASE_URL:-${POSTGRES_PASSWORD:+postgres://holdfast:${POSTGRES_PASSWORD}@postgres/holdfast}}
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  caddy-public:
    <<: *caddy
    profiles: [https]
    environment:
      HOLDFAST_DOMAIN: ${HOLDFAST_DOMAIN:-localhost}

  caddy-lan:
    <<: *caddy
    profiles: [lan]
    environment:
      HOLDFAST_DOMAIN: ${HOLDFAST_DOMAIN:-localhost}
      CADDY_CERTIFICATES: local_certs

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    volumes: ['postgres:/var/lib/postgresql/data']
    environment:
      POSTGRES_USER: holdfast
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=holdfast]
      interval: 5s
      retries: 20

volumes:
  data:
  caddy:
  postgres:
