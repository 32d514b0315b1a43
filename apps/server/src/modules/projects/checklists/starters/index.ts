import type { CHECKLIST_STARTERS } from '@drydock/contracts'
import { markdownOutline } from '../markdown-outline.ts'
import { api } from './api.ts'
import { mobile } from './mobile.ts'
import { web } from './web.ts'

type Starter = (typeof CHECKLIST_STARTERS)[number]

const STARTERS: Record<Starter, string> = { web, api, mobile }

export const starterOutline = (starter: Starter) => markdownOutline(STARTERS[starter])
