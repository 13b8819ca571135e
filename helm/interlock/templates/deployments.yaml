{{- range $workload := include "interlock.servers" . | fromJsonArray }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "interlock.workloadMetadata" (list $ .) | nindent 2 }}
spec:
  {{- /* Beside an autoscaler, each upgrade would put the count back. */}}
  {{- if eq .settings.scaling.mode "fixed" }}
  replicas: {{ .settings.scaling.minReplicas }}
  {{- end }}
  revisionHistoryLimit: 3
  progressDeadlineSeconds: {{ add .settings.startupSeconds 300 }}
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 0
  selector:
    matchLabels:
      {{- toYaml .selector | nindent 6 }}
  template:
    {{- include "interlock.pod" (list $ .) | nindent 4 }}
      # The gateway's pause, a drain of 25 s, and time to leave the consumer groups.
      terminationGracePeriodSeconds: 45
      topologySpreadConstraints:
        {{- $spread := list }}
        {{- range list "topology.kubernetes.io/zone" "kubernetes.io/hostname" }}
        {{- $spread = append $spread (dict "topologyKey" . "maxSkew" 1 "whenUnsatisfiable" "ScheduleAnyway") }}
        {{- end }}
        {{- range .settings.topologySpreadConstraints | default $spread }}
        {{- list (merge . (dict "labelSelector" (dict "matchLabels" $workload.selector))) | toYaml | nindent 8 }}
        {{- end }}
      containers:
        - name: {{ .component }}
          args: {{ concat (list "serve" .component "--host" "0.0.0.0" "--port" "7400") (ternary (list "--model" .pool) list (hasKey . "pool")) | toJson }}
          {{- include "interlock.container" (list $ .) | nindent 10 }}
          ports:
            - name: http
              containerPort: 7400
          # The port opens once the service has reached its servers and loaded its model.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: {{ div .settings.startupSeconds 2 }}
          # Kafka and the store answer, and no drain has begun.
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 10
            timeoutSeconds: 9
            failureThreshold: 2
          # Only the process itself: a restart fixes no outage.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          {{- if eq .component "gateway" }}
          # Proxies go on sending for a moment after a pod is told to stop.
          lifecycle:
            preStop:
              sleep: { seconds: 10 }
          {{- end }}
{{- end }}
