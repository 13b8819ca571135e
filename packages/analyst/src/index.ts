export { createAnalyst, type Analyst } from './analyst.ts';
export { describe, type Description } from './data/dataset.ts';
export { importData, type Source } from './data/import-data.ts';
export { tableStoreIn, type TableStore } from './data/table-store.ts';
export { openWarehouse, type Warehouse } from './engine/warehouse.ts';
export { DataError, StepError } from './errors.ts';
export { planSchema, type Plan } from './plan.ts';
export { resultOf, resultSchema, type Result } from './result.ts';
export type { Answer } from './run/answer.ts';
