# Two nodes on one machine, at http://127.0.0.1:8080. See docs/docker.md.
name: legajo

x-node: &node
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 2m
  depends_on:
    postgres: {condition: service_healthy}
    buckets: {condition: service_completed_successfully}
  environment:
    LEGAJO_PUBLIC_URL: &public-url ${LEGAJO_PUBLIC_URL:-http://127.0.0.1:8080}
    LEGAJO_PROXY_ADDRESSES: &proxy-address 172.29.71.2
    LEGAJO_ADMIN_PASSWORD: ${LEGAJO_ADMIN_PASSWORD:?}
    LEGAJO_DB_URL: jdbc:postgresql://postgres/legajo
    LEGAJO_DB_USER: legajo_owner
    LEGAJO_DB_PASSWORD: ${LEGAJO_DB_PASSWORD:?}
    LEGAJO_DB_APP_USER: legajo_app
    LEGAJO_DB_APP_PASSWORD: ${LEGAJO_DB_APP_PASSWORD:?}
    LEGAJO_S3_ENDPOINT: http://minio:9000
    LEGAJO_S3_ACCESS_KEY: legajo
    LEGAJO_S3_SECRET_KEY: ${LEGAJO_S3_SECRET_KEY:?}
    LEGAJO_S3_CONTENT_BUCKET: legajo-content
    LEGAJO_S3_WORM_BUCKET: legajo-worm
    LEGAJO_OIDC_ISSUER: http://keycloak.localhost:8081/realms/legajo
    LEGAJO_OIDC_CLIENT_SECRET: ${LEGAJO_OIDC_CLIENT_SECRET:?}

services:
  node-a:
    <<: *node
    volumes: [node-a:/var/lib/legajo, keys:/var/lib/legajo/keys]

  node-b:
    <<: *node
    volumes: [node-b:/var/lib/legajo, keys:/var/lib/legajo/keys]

  proxy:
    image: haproxy:3.2
    restart: unless-stopped
    ports: ["127.0.0.1:8080:8080"]
    networks:
      default: {ipv4_address: *proxy-address}
    environment:
      PROXY_BIND: ":8080"
      PROXY_NODE_A: node-a:8080
      PROXY_NODE_B: node-b:8080
    volumes: [./server-config/src/main/setup/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro]

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      LEGAJO_DB_PASSWORD: ${LEGAJO_DB_PASSWORD:?}
      LEGAJO_DB_APP_PASSWORD: ${LEGAJO_DB_APP_PASSWORD:?}
      KEYCLOAK_DB_PASSWORD: ${KEYCLOAK_DB_PASSWORD:?}
    configs:
      - {source: keycloak-database, target: /docker-entrypoint-initdb.d/keycloak.sql}
    volumes:
      - postgres:/var/lib/postgresql
      - ./server-config/src/main/setup/database.sql:/docker-entrypoint-initdb.d/legajo.sql:ro
    healthcheck:
      # Over TCP, which is closed until the scripts have run.
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 5s
      start_period: 1m

  minio:
    image: &minio minio/minio:RELEASE.2025-01-20T14-49-07Z
    restart: unless-stopped
    command: [server, /data]
    environment:
      MINIO_ROOT_USER: legajo
      MINIO_ROOT_PASSWORD: ${LEGAJO_S3_SECRET_KEY:?}
      MINIO_UPDATE: "off"
      MINIO_CALLHOME_ENABLE: "off"
      MINIO_BROWSER: "off"
    volumes: [minio:/data]

  buckets:
    image: *minio
    depends_on: [minio]
    environment:
      MC_HOST_store: http://legajo:${LEGAJO_S3_SECRET_KEY:?}@minio:9000
      MC_UPDATE: "off"
    entrypoint:
      - sh
      - -ec
      - |
        mc ready store
        mc mb --ignore-existing store/legajo-content
        mc mb --ignore-existing --with-lock store/legajo-worm

  keycloak:
    image: keycloak/keycloak:26.7.3
    restart: unless-stopped
    depends_on:
      postgres: {condition: service_healthy}
    ports: ["127.0.0.1:8081:8081"]
    networks:
      # Browsers take this name for their own machine, so they and the nodes see one issuer.
      default: {aliases: [keycloak.localhost]}
    environment:
      KC_HOSTNAME: http://keycloak.localhost:8081
      KC_HTTP_ENABLED: "true"
      KC_HTTP_PORT: "8081"
      KC_CACHE: local
      KC_DB: postgres
      KC_DB_URL: jdbc:postgresql://postgres/keycloak
      KC_DB_USERNAME: keycloak
      KC_DB_PASSWORD: ${KEYCLOAK_DB_PASSWORD:?}
      KC_BOOTSTRAP_ADMIN_USERNAME: admin
      KC_BOOTSTRAP_ADMIN_PASSWORD: ${KEYCLOAK_ADMIN_PASSWORD:?}
      LEGAJO_PUBLIC_URL: *public-url
      LEGAJO_OIDC_CLIENT_SECRET: ${LEGAJO_OIDC_CLIENT_SECRET:?}
    volumes: [./server-config/src/main/setup/legajo-realm.json:/legajo-realm.json:ro]
    entrypoint:
      - sh
      - -ec
      - |
        mkdir -p /opt/keycloak/data/import
        sed 's/"clientId": "legajo-servidor",/& "secret": "$${LEGAJO_OIDC_CLIENT_SECRET}",/' \
          /legajo-realm.json > /opt/keycloak/data/import/legajo-realm.json
        exec /opt/keycloak/bin/kc.sh start --import-realm

configs:
  keycloak-database:
    content: |
      \getenv password KEYCLOAK_DB_PASSWORD
      CREATE ROLE keycloak LOGIN PASSWORD :'password';
      CREATE DATABASE keycloak OWNER keycloak;

networks:
  default:
    ipam:
      config: [{subnet: 172.29.71.0/24, ip_range: 172.29.71.128/25}]

volumes:
  node-a:
  node-b:
  keys:
  postgres:
  minio:
