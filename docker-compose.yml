name: drydock

services:
  drydock:
    build: .
    init: true
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    ports:
      # This machine only. Set LISTEN_ADDRESS=0.0.0.0 to open it to the network.
      - '${LISTEN_ADDRESS:-127.0.0.1}:${PORT:-8080}:8080'
    environment:
      DATABASE_URL: postgresql://drydock@/drydock?host=/var/run/postgresql
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-8080}}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
      BACKUP_DIR: ${BACKUP_DIR:-}
      SECRET_KEY: ${SECRET_KEY:-}
      LICENSE_PUBLIC_KEY: ${LICENSE_PUBLIC_KEY:-}
      OUTBOUND_ALLOW_HOSTS: ${OUTBOUND_ALLOW_HOSTS:-}
      OUTBOUND_CA_FILE: ${OUTBOUND_CA_FILE:-}
      HTTP_PROXY: ${HTTP_PROXY:-${http_proxy:-}}
      HTTPS_PROXY: ${HTTPS_PROXY:-${https_proxy:-}}
      NO_PROXY: ${NO_PROXY:-${no_proxy:-}}
      JIRA_TIMEOUT: ${JIRA_TIMEOUT:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      RATE_LIMIT: ${RATE_LIMIT:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      - data:/data
      - socket:/var/run/postgresql:ro
    # Requests get 60 seconds to finish, and then jobs 10.
    stop_grace_period: 75s

  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    # On Linux, every user of the host can reach a container's address, even on an internal network.
    # So the only way in is the socket, which takes no password.
    network_mode: none
    command: ['postgres', '-c', 'listen_addresses=127.0.0.1']
    environment:
      POSTGRES_USER: drydock
      POSTGRES_DB: drydock
      # The image demands a password for a new database. With `reject`, it opens nothing.
      POSTGRES_PASSWORD: unused
      POSTGRES_HOST_AUTH_METHOD: reject
    healthcheck:
      # Over the container's own loopback: while the database is first set up, a temporary server
      # answers on the socket.
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'drydock']
      interval: 5s
      timeout: 5s
      retries: 20
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql

volumes:
  data:
  database:
  socket:
