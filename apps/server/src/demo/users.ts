import type { DemoUsers, Role } from '@drydock/contracts'

export const DEMO_PASSWORD = 'drydock-demo'

interface DemoAccount {
  lastName: string
  role: Role
  description: string
}

export const DEMO_ACCOUNTS = {
  admin: { lastName: 'Admin', role: 'admin', description: 'Sees and manages everything' },
  lead: { lastName: 'Lead', role: 'editor', description: 'Owns the projects' },
  tester: { lastName: 'Tester', role: 'editor', description: 'Writes, imports and retests' },
  engineer: {
    lastName: 'Engineer',
    role: 'editor',
    description: 'Sees only what is assigned to them',
  },
  auditor: { lastName: 'Auditor', role: 'readonly', description: 'Reads, and changes nothing' },
} satisfies Record<string, DemoAccount>

export type DemoLogin = keyof typeof DEMO_ACCOUNTS

export const DEMO_USERS: DemoUsers = Object.entries(DEMO_ACCOUNTS).map(
  ([login, { description }]) => ({
    login,
    password: DEMO_PASSWORD,
    description,
  }),
)
