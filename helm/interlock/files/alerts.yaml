# Prometheus's alert rules, for the chart's PrometheusRule and for compose.
#
# Every gateway reports the lag, the review queue and the alert counts in full, so those take `max`.
# A counter first appears at 1, which `increase` cannot see, so rare events also look for a new series.
groups:
  - name: interlock
    rules:
      - alert: InterlockReplicaDown
        expr: up{job=~".*interlock.*"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} of {{ $labels.service }} does not answer.'
          description: Read its log, and run `interlock doctor SERVICE` beside it.

      - alert: InterlockUnobserved
        expr: absent(interlock_consumer_lag) or absent(interlock_review_queue_tasks)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No gateway reports the lag or the review queue.
          description: The gateways are down, are not scraped, or cannot reach Kafka or the store.

      # The duration names a topic with its prefix, and the lag without. A connection's lag has no stage.
      # The model zone is untrusted and may not be scraped, so a pool's proposals stand for its prompts.
      - alert: InterlockStageStalled
        expr: |
          max by (namespace, stage, topic) (interlock_consumer_lag{stage!=""}) > 0
          unless on (namespace, topic) (
            label_replace(
              rate(messaging_process_duration_seconds_count{error_type="", service!="inference", stage!="inference"}[5m]) > 0,
              "topic", "$1", "messaging_destination_name",
              ".*?((?:waiting|proposals)[.].+|tasks|turns|recalls|verdicts|tallies|effects|alerts|parked)"
            )
            or label_replace(
              rate(messaging_process_duration_seconds_count{error_type="", service!="inference", stage="validator"}[5m]) > 0,
              "topic", "prompts.$1", "messaging_destination_name", ".*?proposals[.](.+)"
            )
          )
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: Messages wait on {{ $labels.topic }}, and {{ $labels.stage }} finishes none.
          description: Its replicas are down, or wait for the store or a model. Read their logs, and for a pool the validator's too.

      - alert: InterlockLagGrowing
        expr: |
          max by (namespace, topic) (interlock_consumer_lag) > 1000
          and max by (namespace, topic) (deriv(interlock_consumer_lag[10m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} messages wait on {{ $labels.topic }}, and they are getting more.'
          description: Add replicas to its stage. For a waiting topic, add them to that model's pool.

      - alert: InterlockModelPaused
        expr: max by (namespace, model) (interlock_model_paused) == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The model {{ $labels.model }} is paused.
          description: Its tasks wait until their deadlines, and then go to people. `interlock doctor inference` in the pool's pod says why.

      - alert: InterlockTasksFailing
        expr: |
          sum by (namespace, scene) (rate(interlock_outcomes_total{reason=~"deadline|stalled|parked|model_failed|breaker_unavailable|model_missing|fact_unavailable|check_unavailable|expression_error"}[10m]))
          / sum by (namespace, scene) (rate(interlock_outcomes_total[10m])) > 0.05
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value | humanizePercentage }} of the tasks in {{ $labels.scene }} stop for a fault.'
          description: '`interlock review` lists them with their reasons.'

      - alert: InterlockChecksFailing
        expr: |
          sum by (namespace, scene) (rate(interlock_verdicts_total{reason="check_failed"}[15m]))
          / sum by (namespace, scene) (rate(interlock_verdicts_total[15m])) > 0.5
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Most answers in {{ $labels.scene }} fail its checks.
          description: The SOP and the checks may disagree, or the model has changed. Run `interlock eval`.

      - alert: InterlockReviewQueueOld
        expr: max by (namespace) (interlock_review_queue_age_seconds) > 86400
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A task in the review queue is {{ $value | humanizeDuration }} old.
          description: '`interlock review` lists the oldest first.'

      - alert: InterlockEffectFailed
        expr: |
          sum by (namespace, target) (
            increase(interlock_effects_total{result="failed"}[15m]) > 0
            or (interlock_effects_total{result="failed"} unless interlock_effects_total offset 15m)
          )
        labels: { severity: critical }
        annotations:
          summary: An effect on {{ $labels.target }} has failed for good.
          description: Its decision stands. Fix the receiver, and send it again with `interlock retry`.

      - alert: InterlockMessageParked
        expr: |
          sum by (namespace, topic) (
            increase(interlock_parked_messages_total[15m]) > 0
            or (interlock_parked_messages_total unless interlock_parked_messages_total offset 15m)
          )
        labels: { severity: warning }
        annotations:
          summary: A message on {{ $labels.topic }} was parked.
          description: It could not be read, or kept failing. `interlock retry` sends it again.

      - alert: InterlockSecurityAlert
        expr: |
          max by (namespace, scene, check) (
            increase(interlock_security_alerts_total[15m]) > 0
            or (interlock_security_alerts_total unless interlock_security_alerts_total offset 15m)
          )
        labels: { severity: critical }
        annotations:
          summary: The check {{ $labels.check }} stopped a dangerous answer in {{ $labels.scene }}.
          description: The committer's log names the task.

      - alert: InterlockSceneAlert
        expr: |
          max by (namespace, scene, kind) (
            increase(interlock_scene_alerts_total[15m]) > 0
            or (interlock_scene_alerts_total unless interlock_scene_alerts_total offset 15m)
          )
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.scene }} has raised a {{ $labels.kind }} alert.'
          description: '`interlock health` shows its drift, spot checks and budget.'
