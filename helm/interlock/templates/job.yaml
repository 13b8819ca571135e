{{- range $job := include "interlock.workloads" . | fromJsonArray }}
{{- if eq .component "job" }}
{{- /* It outlives the other hooks, so that its log can be read. */}}
{{- $_ := set . "annotations" (dict "helm.sh/hook-weight" "0" "helm.sh/hook-delete-policy" "before-hook-creation") }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "interlock.workloadMetadata" (list $ .) | nindent 2 }}
spec:
  backoffLimit: 3
  activeDeadlineSeconds: {{ int .settings.deadlineSeconds }}
  ttlSecondsAfterFinished: 86400
  template:
    {{- include "interlock.pod" (list $ .) | nindent 4 }}
      restartPolicy: Never
      {{ ternary "containers" "initContainers" (empty $.Values.projectImage.repository) }}:
        - name: provision
          args: {{ concat (list "provision") (ternary (list "--acls" "/etc/interlock/acls.json") list (eq $.Values.kafka.acls "job")) | toJson }}
          {{- include "interlock.container" (list $ .) | nindent 10 }}
            - name: config
              mountPath: /etc/interlock
              readOnly: true
      {{- if $.Values.projectImage.repository }}
      {{- /* It loads the project's plugins, so it must not hold the admin's login. */}}
      {{- $env := list }}
      {{- range .env }}{{ if ne .name "KAFKA_PASSWORD" }}{{ $env = append $env . }}{{ end }}{{ end }}
      containers:
        - name: deploy
          args: {{ ternary (list "deploy" "--force") (list "deploy") $.Values.job.forceDeploy | toJson }}
          {{- include "interlock.container" (list $ (merge (dict "env" $env "image" $.Values.projectImage) (omit . "env" "image" "login"))) | nindent 10 }}
      {{- end }}
{{- end }}
{{- end }}
