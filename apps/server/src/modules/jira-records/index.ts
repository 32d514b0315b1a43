// Apart from the rest of the integration, since an issue is read with its records.
export { commentAbilities, presentComment, readExportRecords } from './present.ts'
