import type { Status } from '@drydock/contracts'
import {
  Ban,
  Circle,
  CircleCheck,
  CircleDot,
  CircleHelp,
  CirclePause,
  CircleX,
  Clock,
  Copy,
  Eye,
  Flag,
  RefreshCw,
  Shield,
  Wrench,
  type LucideIcon,
} from 'lucide-react'
import { createElement } from 'react'
import { t } from '../lib/i18n/i18n.ts'

const ICONS = new Map<string, LucideIcon>([
  ['circle-dot', CircleDot],
  ['refresh', RefreshCw],
  ['circle-check', CircleCheck],
  ['circle-x', CircleX],
  ['shield', Shield],
  ['ban', Ban],
  ['clock', Clock],
  ['wrench', Wrench],
  ['eye', Eye],
  ['pause', CirclePause],
  ['flag', Flag],
  ['copy', Copy],
  ['help', CircleHelp],
])

export function StatusIcon({ status }: { status: Pick<Status, 'icon' | 'color'> | undefined }) {
  return createElement(ICONS.get(status?.icon ?? '') ?? Circle, { size: 14, color: status?.color })
}

/** The built-in names have translations; a name that someone chose has none, and stays as it is. */
export const statusLabel = (statuses: Status[], name: string) =>
  t(statuses.find((status) => status.name === name)?.displayName ?? name)
