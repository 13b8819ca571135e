# The whole cluster on one machine, with the support example: docker compose -f deploy/compose.yaml up -d
# docs/docker.md tells how to use it.
name: interlock

x-interlock: &interlock
  image: interlock:local
  # `secrets` builds it. A registry's image of this name would be a stranger's.
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # Each file in a secret's volume becomes the variable of its name.
  entrypoint:
    - sh
    - -ec
    - for file in /run/secrets/*/*; do export "$${file##*/}=$$(cat "$$file")"; done; exec interlock "$$@"
    - interlock

x-service: &service
  <<: *interlock
  restart: unless-stopped
  stop_grace_period: 30s
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:7400/readyz').then(({ ok }) => process.exit(Number(!ok)))"
    interval: 10s
    start_period: 2m

x-trusted: &trusted
  <<: *service
  networks: [trusted]
  environment: &environment
    KAFKA_USER: services
    OTEL_EXPORTER_OTLP_ENDPOINT: http://collector:4318
  volumes:
    - &settings ./compose/interlock.yaml:/project/interlock.yaml:ro
    - &login secret-services:/run/secrets/services:ro
  depends_on: { deploy: { condition: service_completed_successfully } }

services:
  gateway:
    <<: *trusted
    command: serve gateway --host 0.0.0.0 --port 7400
    networks: [trusted, outside]
    ports: ['127.0.0.1:7400:7400']
    environment:
      <<: *environment
      # For access.oidc, from your shell.
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
    volumes: [*settings, *login, 'secret-api:/run/secrets/api:ro']
  router:
    <<: *trusted
    command: serve router --host 0.0.0.0 --port 7400
  context:
    <<: *trusted
    command: serve context --host 0.0.0.0 --port 7400
  validator:
    <<: *trusted
    command: serve validator --host 0.0.0.0 --port 7400
    networks: [trusted, sandbox]
  voter:
    <<: *trusted
    command: serve voter --host 0.0.0.0 --port 7400
  committer:
    <<: *trusted
    command: serve committer --host 0.0.0.0 --port 7400
    networks: [trusted, sandbox]

  # With --profile sandbox: where a review's compilers run. Its image is built FROM interlock:local.
  sandbox:
    <<: *service
    profiles: [sandbox]
    image: interlock-sandbox:local
    build:
      context: .
      dockerfile: sandbox.Dockerfile
      args: { INTERLOCK: 'interlock:local' }
    pull_policy: build
    entrypoint: [interlock]
    command: serve sandbox --host 0.0.0.0 --port 7400
    networks: [sandbox]
    # Docker's resolver would pass on any other name. Nothing listens here.
    dns: [127.0.0.1]
    tmpfs: ['/tmp:exec,size=1g,mode=1777']
    mem_limit: 4g
    pids_limit: 2048
    volumes: ['./compose/sandbox.yaml:/project/interlock.yaml:ro']

  # The model zone.
  inference:
    <<: *service
    command: serve inference --model main --host 0.0.0.0 --port 7400
    networks: { model-zone: { aliases: [pool-main] } }
    # The image has the examples, and one of them is this cluster's project.
    tmpfs: [/tmp, /opt/interlock/examples]
    environment: { INTERLOCK_CACHE: /models, HF_HUB_OFFLINE: '1' }
    volumes:
      - ./compose/model-zone.yaml:/project/interlock.yaml:ro
      - secret-pool-main:/run/secrets/pool-main:ro
      - models:/models:ro
    depends_on:
      provision: { condition: service_completed_successfully }
      download: { condition: service_completed_successfully }

  # Jobs, each of which runs once at every `up`.
  secrets:
    image: interlock:local
    build: { context: .., dockerfile: deploy/Dockerfile }
    pull_policy: build
    # New volumes belong to root.
    user: '0:0'
    read_only: true
    cap_drop: [ALL]
    network_mode: none
    entrypoint:
      - sh
      - -ec
      - >-
        for file in admin/KAFKA_PASSWORD services/KAFKA_PASSWORD pool-main/KAFKA_PASSWORD api/API_TOKEN; do
        test -s "/run/secrets/$$file" || od -An -N24 -tx1 -v /dev/urandom | tr -d ' \n' > "/run/secrets/$$file"; done
    volumes:
      - secret-admin:/run/secrets/admin
      - secret-services:/run/secrets/services
      - secret-pool-main:/run/secrets/pool-main
      - secret-api:/run/secrets/api
  provision:
    <<: *interlock
    command: provision --create-topics --acls acls.json
    networks: [trusted]
    environment: { KAFKA_USER: admin }
    volumes:
      - *settings
      - ./compose/acls.json:/project/acls.json:ro
      - secret-admin:/run/secrets/admin:ro
    depends_on:
      kafka: { condition: service_healthy }
      mongodb: { condition: service_healthy }
  deploy:
    <<: *interlock
    command: deploy
    networks: [trusted]
    environment: { KAFKA_USER: services }
    volumes: ['../examples/support:/project:ro', *settings, *login]
    depends_on:
      provision: { condition: service_completed_successfully }
      qdrant: { condition: service_started }
  # Fetches and tests the model, so that the zone needs no way out.
  download:
    <<: *interlock
    entrypoint: [interlock]
    command: doctor inference --download --timeout 600
    networks: [download]
    environment: { INTERLOCK_CACHE: /models }
    volumes: ['../examples/support/interlock.yaml:/project/interlock.yaml:ro', 'models:/models']
    depends_on: { secrets: { condition: service_completed_successfully } }

  kafka:
    extends: { file: stack.yaml, service: kafka }
    restart: unless-stopped
    ports: !reset []
    networks: [trusted, model-zone]
    volumes:
      - ./compose/kafka.properties:/mnt/shared/config/server.properties:ro
      - secret-admin:/run/secrets/admin:ro
      - secret-services:/run/secrets/services:ro
      - secret-pool-main:/run/secrets/pool-main:ro
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: /opt/kafka/bin/kafka-broker-api-versions.sh --bootstrap-server 127.0.0.1:9094
      interval: 15s
    depends_on: { secrets: { condition: service_completed_successfully } }
  mongodb:
    extends: { file: stack.yaml, service: mongodb }
    restart: unless-stopped
    ports: !reset []
    networks: { trusted: { ipv4_address: 172.29.74.2 } }
    volumes: ['mongodb:/data/db']
    healthcheck: { interval: 10s }
  qdrant:
    extends: { file: stack.yaml, service: qdrant }
    restart: unless-stopped
    ports: !reset []
    networks: { trusted: { ipv4_address: 172.29.74.3 } }
    volumes: ['qdrant:/qdrant/storage']

  collector:
    image: otel/opentelemetry-collector:0.136.0
    restart: unless-stopped
    networks: [trusted]
    volumes: ['./observability/collector.yaml:/etc/otelcol/config.yaml:ro']
  jaeger:
    image: jaegertracing/jaeger:2.11.0
    restart: unless-stopped
    networks: [trusted, outside]
    ports: ['127.0.0.1:16686:16686']
  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    networks: [trusted, outside]
    ports: ['127.0.0.1:9090:9090']
    volumes:
      - ./observability/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ../helm/interlock/files/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus
  grafana:
    image: grafana/grafana:12.3.0
    restart: unless-stopped
    networks: [trusted, outside]
    ports: ['127.0.0.1:3000:3000']
    # Anyone on this machine may look. There is no account, and so no default password.
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: 'true'
      GF_AUTH_BASIC_ENABLED: 'false'
      GF_AUTH_DISABLE_LOGIN_FORM: 'true'
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: 'true'
    volumes:
      - ./observability/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./observability/grafana/dashboards:/etc/grafana/dashboards:ro
  # With --profile scrape-zone, Prometheus reads the zone's /metrics. Connections pass one way only.
  zone-relay:
    <<: *interlock
    profiles: [scrape-zone]
    restart: unless-stopped
    init: true
    networks: { trusted: { aliases: [inference] }, model-zone: {} }
    entrypoint:
      - node
      - -e
      - net.createServer((from) => stream.pipeline(from, net.connect(7400, 'pool-main'), from, () => {})).listen(7400)
    depends_on: { secrets: { condition: service_completed_successfully } }

networks:
  model-zone: { internal: true }
  sandbox: { internal: true }
  trusted:
    internal: true
    # Addresses are handed out from the upper half, which leaves the stores theirs.
    ipam: { config: [{ subnet: 172.29.74.0/24, ip_range: 172.29.74.128/25 }] }
  # Docker publishes no port from an internal network.
  outside:
  download:

volumes:
  kafka:
  mongodb:
  qdrant:
  prometheus:
  models:
  secret-admin:
  secret-services:
  secret-pool-main:
  secret-api:
