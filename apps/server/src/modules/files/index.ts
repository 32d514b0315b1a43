export { changeAttachments, listAttachments } from './attachments.ts'
export { fileHandlers } from './handlers.ts'
export { pruneUploads } from './prune.ts'
export { FILE_FACTS, presentFile, storeContent, storeFile } from './store.ts'
