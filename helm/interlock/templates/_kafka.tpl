{{/* Takes the root, a role and what the values say of its login. The defaults are Strimzi's habits. */}}
{{- define "interlock.login" -}}
{{- $ := first . -}}
{{- $given := last . | default dict -}}
{{- $username := $given.username | default (print (include "interlock.fullname" $) "-" (index . 1)) -}}
{{- $principal := print "User:" (ternary "CN=" "" (eq $.Values.kafka.authentication "mtls")) $username -}}
{{- merge (deepCopy $given) (dict "username" $username "secret" $username "passwordKey" "password" "principal" $principal) | toJson -}}
{{- end }}

{{- define "interlock.namedLogin" -}}
{{- include "interlock.login" (append . (get (first .).Values.kafka.logins (last .))) -}}
{{- end }}

{{- define "interlock.loginOf" -}}
{{- $workload := last . -}}
{{- if $workload.pool -}}
  {{- include "interlock.login" (list (first .) $workload.role $workload.settings.login) -}}
{{- else -}}
  {{- include "interlock.namedLogin" (list (first .) (ternary "admin" "services" (eq $workload.component "job"))) -}}
{{- end -}}
{{- end }}

{{/* bus.kafka, for one workload. */}}
{{- define "interlock.bus" -}}
{{- $kafka := (first .).Values.kafka -}}
{{- $workload := last . -}}
{{- $isJob := eq $workload.component "job" -}}
{{- $bus := dict "brokers" $kafka.brokers "topic_prefix" $kafka.topicPrefix "create_topics" (and $isJob $kafka.createTopics) -}}
{{- if $isJob -}}
  {{- $_ := set $bus "partitions" $kafka.partitions -}}
  {{- with $kafka.replicationFactor }}{{ $_ = set $bus "replication_factor" . }}{{ end -}}
{{- else -}}
  {{- $_ := set $bus "session_timeout" $kafka.sessionTimeout -}}
{{- end -}}

{{- $files := dict -}}
{{- if $kafka.tls.caSecret.name }}{{ $_ := set $files "ca" "/etc/kafka/ca.crt" }}{{ end -}}
{{- if eq $kafka.authentication "mtls" -}}
  {{- $files = merge $files (dict "cert" "/etc/kafka/tls.crt" "key" "/etc/kafka/tls.key") -}}
{{- else -}}
  {{- $_ := set $bus "sasl" (dict "mechanism" $kafka.authentication "username" $workload.login.username "password" "${KAFKA_PASSWORD}") -}}
{{- end -}}
{{- if $kafka.tls.enabled }}{{ $_ := set $bus "ssl" ($files | default true) }}{{ end -}}
{{- toJson $bus -}}
{{- end }}

{{/* The one table of rights, as a list of {login, rights}. acls.json and Strimzi's users are both made from it. */}}
{{- define "interlock.grants" -}}
{{- $prefix := .Values.kafka.topicPrefix -}}
{{- $rights := list
  (dict "resource" "topic" "name" $prefix "pattern" "prefixed" "operations" (list "Read" "Write" "Describe"))
  (dict "resource" "group" "name" $prefix "pattern" "prefixed" "operations" (list "Read" "Describe")) -}}
{{- range $name, $connection := .Values.config.connections -}}
  {{- /* With no brokers or login of its own, a connection reads the user's topic as the services. */ -}}
  {{- if and (eq .type "kafka") (not .brokers) (not .sasl) -}}
    {{- range $resource, $written := pick . "topic" "group" -}}
      {{- $filled := include "interlock.filled" (list $ $written) -}}
      {{- if contains "${" $filled -}}
        {{- fail (printf "config.connections.%s.%s needs an ACL, so it cannot come from a Secret. Write it out, or put it under variables." $name $resource) -}}
      {{- end -}}
      {{- $rights = append $rights (dict "resource" $resource "name" $filled "pattern" "literal" "operations" (list "Read")) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- $grants := list (dict "login" (include "interlock.namedLogin" (list . "services") | fromJson) "rights" (uniq $rights)) -}}

{{- range include "interlock.servers" . | fromJsonArray -}}
  {{- if .pool -}}
    {{- $prompts := print $prefix "prompts." .pool -}}
    {{- $grants = append $grants (dict "login" .login "rights" (list
      (dict "resource" "topic" "name" $prompts "pattern" "literal" "operations" (list "Read"))
      (dict "resource" "group" "name" $prompts "pattern" "literal" "operations" (list "Read"))
      (dict "resource" "topic" "name" (print $prefix "proposals." .pool) "pattern" "literal" "operations" (list "Write")))) -}}
  {{- end -}}
{{- end -}}

{{- if include "interlock.usesKeda" . -}}
  {{- $grants = append $grants (dict "login" (include "interlock.namedLogin" (list . "scaler") | fromJson) "rights" (list
    (dict "resource" "topic" "name" $prefix "pattern" "prefixed" "operations" (list "Describe"))
    (dict "resource" "group" "name" $prefix "pattern" "prefixed" "operations" (list "Describe")))) -}}
{{- end -}}
{{- toJson $grants -}}
{{- end }}

{{- define "interlock.acls" -}}
{{- $acls := list -}}
{{- range $grant := include "interlock.grants" . | fromJsonArray -}}
  {{- range .rights }}{{ $acls = append $acls (set . "principal" $grant.login.principal) }}{{ end -}}
{{- end -}}
{{- toPrettyJson $acls -}}
{{- end }}
