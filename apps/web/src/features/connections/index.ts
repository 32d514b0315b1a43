export { LinkedTeams, useLinkedTeams } from './applications/LinkedTeams.tsx'
export { MessageRoute, ReadersNote } from './ChatNotes.tsx'
export { useReceivedChecklists, whileTravelling } from './queries.ts'
export { ReadOnlyNote, SharingNotice } from './SharingNotice.tsx'
