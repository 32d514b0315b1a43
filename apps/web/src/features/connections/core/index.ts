export { LinkedTeams, useLinkedTeams } from './applications/LinkedTeams.tsx'
export { MessageSideBadge, ReadersNote } from './ChatNotes.tsx'
export { useChecklistReadOnlyReason, pollWhileUndelivered } from './queries.ts'
export { SharingNotice } from './SharingNotice.tsx'
