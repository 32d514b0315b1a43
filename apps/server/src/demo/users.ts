import { translatable, type DemoUsers, type Role } from '@drydock/contracts'

export const DEMO_PASSWORD = 'drydock-demo'

interface DemoAccount {
  lastName: string
  role: Role
  description: string
}

export const DEMO_ACCOUNTS = {
  admin: {
    lastName: 'Admin',
    role: 'admin',
    description: translatable('Sees and manages everything'),
  },
  lead: { lastName: 'Lead', role: 'editor', description: translatable('Owns the projects') },
  tester: {
    lastName: 'Tester',
    role: 'editor',
    description: translatable('Writes, imports and retests'),
  },
  engineer: {
    lastName: 'Engineer',
    role: 'editor',
    description: translatable('Sees only what is assigned to them'),
  },
  auditor: {
    lastName: 'Auditor',
    role: 'auditor',
    description: translatable('Reads every project and the audit log, and changes nothing'),
  },
  client: {
    lastName: 'Client',
    role: 'guest',
    description: translatable('A guest, who reads, chats and asks for retests'),
  },
} satisfies Record<string, DemoAccount>

export type DemoLogin = keyof typeof DEMO_ACCOUNTS

export const DEMO_USERS: DemoUsers = Object.entries(DEMO_ACCOUNTS).map(
  ([login, { description }]) => ({
    login,
    password: DEMO_PASSWORD,
    description,
  }),
)
