export { LinkedTeams, useLinkedTeams } from './applications/LinkedTeams.tsx'
export { MessageRoute, ReadersNote } from './ChatNotes.tsx'
export { useChecklistReadOnlyReason, whileTravelling } from './queries.ts'
export { SharingNotice } from './SharingNotice.tsx'
