import { chatHandlers } from '../modules/chat/index.ts'
import { customFieldHandlers } from '../modules/custom-fields/index.ts'
import { fileHandlers, pruneUploads } from '../modules/files/index.ts'
import { grantHandlers } from '../modules/grants/index.ts'
import { indexText, issueHandlers, listHandlers, reopenDismissed } from '../modules/issues/index.ts'
import type { Area } from './area.ts'

export const issues = {
  handlers: {
    ...listHandlers,
    ...issueHandlers,
    ...grantHandlers,
    ...chatHandlers,
    ...fileHandlers,
    ...customFieldHandlers,
  },
  jobs: [indexText, reopenDismissed, pruneUploads],
} satisfies Area
