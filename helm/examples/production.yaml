# A project with two models and a connection, scaled by KEDA, behind Traefik and a provider's sign-in, and watched.
image: { repository: registry.example.com/interlock, tag: 0.1.0 }
projectImage: { repository: registry.example.com/support, tag: '42' }

models:
  main:
    config: { provider: openai, model: gpt-6-sol, api_key: '${OPENAI_KEY}' }
  small:
    config:
      provider: openai
      base_url: http://vllm.models.svc:8000/v1
      model: qwen2.5-7b-instruct
      concurrency: 32
    egress:
      - to:
          - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: models } }
            podSelector: { matchLabels: { app: vllm } }
        ports: [{ port: 8000 }]

config:
  plugins: [./checks.ts]
  access:
    url: https://interlock.example.com
    oidc:
      issuer: https://id.example.com
      client_id: interlock
      client_secret: ${OIDC_CLIENT_SECRET}
      roles: { review: [support], admin: [operators] }
  connections:
    shop:
      type: http
      url: http://shop.shop.svc:9000
      headers: { Authorization: 'Bearer ${SHOP_TOKEN}' }
      secret: ${SHOP_SECRET}

secrets:
  OPENAI_KEY: { name: openai, key: api-key }
  OIDC_CLIENT_SECRET: { name: interlock-oidc, key: client-secret }
  SHOP_TOKEN: { name: shop, key: token }
  SHOP_SECRET: { name: shop, key: signing-secret }

networkPolicy:
  connections:
    shop:
      - to: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: shop } } }]
        ports: [{ port: 9000 }]

defaults:
  scaling: { mode: keda, minReplicas: 2, maxReplicas: 12 }

ingress:
  enabled: true
  className: traefik
  host: interlock.example.com
  tlsSecret: interlock-tls
  from: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: traefik } } }]
  grpc:
    enabled: true
    serviceAnnotations: { traefik.ingress.kubernetes.io/service.serversscheme: h2c }

metrics:
  serviceMonitor: { enabled: true }
  prometheusRule: { enabled: true }

telemetry:
  env:
    - { name: OTEL_EXPORTER_OTLP_ENDPOINT, value: 'http://collector.monitoring.svc:4318' }
  egress:
    - to: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } } }]
      ports: [{ port: 4318 }]
