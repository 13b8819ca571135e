description: A question about the tables.
match: has(input.question)
sop: sop.md
model: main
data: data # a folder or a file; `ask --data` puts other tables in its place
limits: { attempts: 5, turns: 20, output_tokens: 400, deadline: 20m }

tools:
  # Gather
  tables: { use: table-tables }
  describe: { use: table-describe }
  sample: { use: table-sample }
  search: { use: table-search }
  find_function: { use: table-find-function }
  period: { use: table-period }
  # Operate
  select: { use: table-select }
  filter: { use: table-filter }
  sort: { use: table-sort }
  join: { use: table-join }
  aggregate: { use: table-aggregate }
  window: { use: table-window }
  pivot: { use: table-pivot }
  add_column: { use: table-add-column }
  rename: { use: table-rename }
  apply: { use: table-apply }
  # Output
  chart: { use: table-chart }
  export: { use: table-export }

actions:
  finalize:
    description: End with the view that answers the question.
    risk: low
    args:
      type: object
      properties:
        view: { type: string }
        sort:
          type: array
          maxItems: 10
          items:
            type: object
            properties: { column: { type: string }, descending: { type: boolean } }
            required: [column]
        limit: { type: integer, minimum: 1, maximum: 1000000 }
        missing:
          type: array
          items: { type: string }
          description: What was asked for, and cannot be in the view.
        summary: { type: string, maxLength: 400 }
      required: [view]
    free_text: [summary]
    unordered: [missing]
    choices:
      view: >-
        facts.data.tables.map(name, name) +
        tools.filter(t, has(t.result.view)).map(t, t.result.view)
      sort[].column: >-
        (facts.data.tables.map(name, facts.data.tables[name]) +
        tools.filter(t, has(t.result.view)).map(t, t.result)).map(v, v.columns.map(c, c)).flatten()
    checks:
      - { use: table-answer }
