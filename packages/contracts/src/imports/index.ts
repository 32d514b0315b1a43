import { importOperations } from './operations/imports.ts'

export * from './schemas/imports.ts'

export const importsArea = {
  ...importOperations,
}
