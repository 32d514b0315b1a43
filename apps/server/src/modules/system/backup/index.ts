export { countRows, openArchive, type Archive, type Manifest, type OnProgress } from './archive.ts'
export { backUp } from './back-up.ts'
export { holdHandlers, holdNotices } from './hold.ts'
export { migrationsOf, restore } from './restore.ts'
