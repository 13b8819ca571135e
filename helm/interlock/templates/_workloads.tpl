{{/*
A helper can return only text, so those that make data return JSON. One that takes several
arguments takes a list, with the root first.
*/}}

{{- define "interlock.pools" -}}
{{- .Values.models | default (dict "main" (dict "config" (dict "provider" "local"))) | toJson -}}
{{- end }}

{{/* Everything that runs: the six services, a pool for each model, the sandbox and the job. The templates read only this. */}}
{{- define "interlock.workloads" -}}
{{- $all := list -}}
{{- range $service := list "gateway" "router" "context" "validator" "voter" "committer" -}}
  {{- $all = append $all (dict "component" $service "role" $service "layers" (list (get $.Values.services $service))) -}}
{{- end -}}
{{- range $name, $pool := include "interlock.pools" . | fromJson -}}
  {{- $role := print "model-" (include "interlock.slug" (dict "text" $name "max" 19)) -}}
  {{- $local := ternary $.Values.localModels dict (eq $pool.config.provider "local") -}}
  {{- $all = append $all (dict "component" "inference" "role" $role "pool" $name "model" $pool.config "layers" (list $local (omit $pool "config"))) -}}
{{- end -}}
{{- if .Values.sandbox.enabled -}}
  {{- $all = append $all (dict "component" "sandbox" "role" "sandbox" "layers" (list .Values.sandbox)) -}}
{{- end -}}
{{- if .Values.job.enabled -}}
  {{- $all = append $all (dict "component" "job" "role" "job" "layers" (list .Values.job)) -}}
{{- end -}}

{{- range $workload := $all -}}
  {{- $settings := deepCopy $.Values.defaults -}}
  {{- $isSandbox := eq .component "sandbox" -}}
  {{- if $isSandbox -}}
    {{- /* A label or an annotation may call in a sidecar, an identity or another policy. */ -}}
    {{- range $key := list "podLabels" "podAnnotations" }}{{ $_ := set $settings $key dict }}{{ end -}}
  {{- end -}}
  {{- if or .pool $isSandbox -}}
    {{- /* Each could hand it a trusted pod's secret, identity or path. */ -}}
    {{- range $key := list "volumes" "volumeMounts" "extraEgress" }}{{ $_ := set $settings $key list }}{{ end -}}
    {{- $_ := set $settings "serviceAccountAnnotations" dict -}}
  {{- end -}}
  {{- range .layers }}{{ $settings = mergeOverwrite $settings (deepCopy (. | default dict)) }}{{ end -}}
  {{- $selector := include "interlock.releaseSelector" $ | fromYaml -}}
  {{- $_ := set $selector "app.kubernetes.io/component" .component -}}
  {{- if .pool }}{{ $_ = set $selector "interlock-pool" (trimPrefix "model-" .role) }}{{ end -}}

  {{- $_ = unset . "layers" -}}
  {{- $_ = set . "name" (print (include "interlock.fullname" $) "-" .role) -}}
  {{- $_ = set . "settings" $settings -}}
  {{- $_ = set . "selector" $selector -}}
  {{- if $isSandbox -}}
    {{- $_ = set . "config" (dict "models" dict "sandbox" (dict "runner" "container" "processes" $settings.processes)) -}}
    {{- $_ = set . "env" list -}}
  {{- else -}}
    {{- $_ = set . "login" (include "interlock.loginOf" (list $ .) | fromJson) -}}
    {{- $_ = set . "config" (include "interlock.config" (list $ .) | fromJson) -}}
    {{- $_ = set . "env" (include "interlock.env" (list $ .) | fromJsonArray) -}}
  {{- end -}}
  {{- $_ = set . "image" (include "interlock.image" (list $ .) | fromJson) -}}
{{- end -}}
{{- toJson $all -}}
{{- end }}

{{/* All but the job. */}}
{{- define "interlock.servers" -}}
{{- $servers := list -}}
{{- range include "interlock.workloads" . | fromJsonArray -}}
  {{- if ne .component "job" }}{{ $servers = append $servers . }}{{ end -}}
{{- end -}}
{{- toJson $servers -}}
{{- end }}

{{/* Scenes are read from the store, so a service needs the project's image only for code. */}}
{{- define "interlock.image" -}}
{{- $ := first . -}}
{{- $workload := last . -}}
{{- $image := merge (deepCopy $.Values.image) (dict "tag" $.Chart.AppVersion) -}}
{{- $runsCode := has $workload.component (list "gateway" "context" "validator" "committer") -}}
{{- if and $runsCode (or $workload.config.plugins $.Values.scenesInCode) -}}
  {{- $image = $.Values.projectImage -}}
{{- else if $workload.settings.image -}}
  {{- $image = merge (deepCopy $workload.settings.image) (omit $image "digest") -}}
{{- end -}}
{{- toJson $image -}}
{{- end }}
