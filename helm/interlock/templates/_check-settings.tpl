{{/* Refuses values that would install and then not work. */}}
{{- define "interlock.checkSettings" -}}
{{- $kafka := .Values.kafka -}}

{{- with .Values.projectImage -}}
  {{- if and .repository (not (or .tag .digest)) }}{{ fail "Set projectImage.tag or projectImage.digest." }}{{ end -}}
  {{- if and $.Values.scenesInCode (not .repository) }}{{ fail "scenesInCode needs projectImage, which holds their files." }}{{ end -}}
  {{- if and $.Values.config.plugins (not .repository) }}{{ fail "config.plugins needs projectImage, which holds their files." }}{{ end -}}
{{- end -}}

{{- range $name := concat (keys .Values.secrets) (keys .Values.variables) -}}
  {{- if has $name (list "KAFKA_PASSWORD" "MONGODB_URL" "QDRANT_API_KEY") -}}
    {{- fail (printf "The chart sets %s itself, from kafka, mongodb or qdrant. Give yours another name." $name) -}}
  {{- else if and (hasKey $.Values.secrets $name) (hasKey $.Values.variables $name) -}}
    {{- fail (printf "%s stands under both secrets and variables. Remove one." $name) -}}
  {{- end -}}
{{- end -}}

{{- range $name, $rules := .Values.networkPolicy.connections -}}
  {{- if not (hasKey ($.Values.config.connections | default dict) $name) -}}
    {{- fail (printf "networkPolicy.connections.%s names nothing under config.connections." $name) -}}
  {{- end -}}
{{- end -}}

{{- $spellings := dict -}}
{{- range $name, $pool := .Values.models -}}
  {{- if eq $name "precedent" }}{{ fail "precedent is a built-in proposer. Give models.precedent another name." }}{{ end -}}
  {{- with get $spellings (replace "." "_" $name) -}}
    {{- fail (printf "Kafka takes \".\" and \"_\" for the same, so the topics of models.%s and models.%s would collide. Rename one." . $name) -}}
  {{- end -}}
  {{- $_ := set $spellings (replace "." "_" $name) $name -}}
{{- end -}}

{{- range include "interlock.servers" . | fromJsonArray -}}
  {{- $place := ternary (print "models." .pool) (print "services." .component) (hasKey . "pool") -}}
  {{- if eq .component "sandbox" }}{{ $place = "sandbox" }}{{ end -}}
  {{- $scaling := .settings.scaling -}}
  {{- $most := ternary $scaling.minReplicas $scaling.maxReplicas (eq $scaling.mode "fixed") -}}
  {{- if gt (int $scaling.minReplicas) (int $most) -}}
    {{- fail (printf "%s.scaling has minReplicas above maxReplicas (%v). Raise maxReplicas." $place $most) -}}
  {{- else if and (not (has .component (list "gateway" "sandbox"))) (gt (int $most) (int $kafka.partitions)) -}}
    {{- fail (printf "%s.scaling allows %v replicas, and only %v could have a partition. Lower that, or raise kafka.partitions." $place $most $kafka.partitions) -}}
  {{- end -}}
{{- end -}}

{{- if and (not $kafka.tls.enabled) (or $kafka.tls.caSecret.name (has $kafka.authentication (list "mtls" "plain"))) -}}
  {{- fail "Set kafka.tls.enabled. An authority, a client certificate and a plain password each need it." -}}
{{- end -}}
{{- if include "interlock.usesKeda" . -}}
  {{- range $kafka.brokers -}}
    {{- if regexMatch "^[\\w-]+:" . }}{{ fail (printf "KEDA runs in another namespace, so it cannot find the broker %s. Write NAME.NAMESPACE.svc:PORT." .) }}{{ end -}}
  {{- end -}}
{{- end -}}
{{- if eq $kafka.acls "strimzi" -}}
  {{- if not $kafka.strimzi.cluster }}{{ fail "Set kafka.strimzi.cluster to the name of the Kafka resource." }}{{ end -}}
  {{- if not (has $kafka.authentication (list "scram-sha-512" "mtls")) }}{{ fail "Strimzi's users need kafka.authentication to be scram-sha-512 or mtls." }}{{ end -}}
{{- end -}}

{{- if and .Values.ingress.enabled (not .Values.ingress.host) }}{{ fail "Set ingress.host." }}{{ end -}}
{{- if .Values.networkPolicy.enabled -}}
  {{- if and .Values.ingress.enabled (not .Values.ingress.from) -}}
    {{- fail "Set ingress.from to the controller's pods, or the gateway's NetworkPolicy will keep them out." -}}
  {{- end -}}
  {{- $admitsOutside := false -}}
  {{- range .Values.networkPolicy.clients }}{{ if .ipBlock }}{{ $admitsOutside = true }}{{ end }}{{ end -}}
  {{- if and (ne .Values.service.type "ClusterIP") (not $admitsOutside) -}}
    {{- fail (printf "Add an ipBlock to networkPolicy.clients, or the gateway's NetworkPolicy will keep out the callers of a %s. They can read /metrics too." .Values.service.type) -}}
  {{- end -}}
  {{- range .Values.telemetry.env -}}
    {{- if and (hasSuffix "_ENDPOINT" .name) (not $.Values.telemetry.egress) -}}
      {{- fail (printf "Set telemetry.egress to the rules that reach %s, or the NetworkPolicies will drop every export." .name) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- end }}
