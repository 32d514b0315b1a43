import { sideOf, type AppConnection, type LinkedProject } from '@drydock/contracts'
import type { Connection } from '../../../generated/client.ts'
import type { Services } from '../../../platform/context.ts'
import { conflict, notFound } from '../../../platform/errors.ts'
import { presentError } from '../../../platform/stored-phrases.ts'
import { presentHealth } from '../transport/index.ts'

const missing = () => notFound('This application connection does not exist.')

export const countAppConnections = ({ db }: Services) =>
  db.connection.count({ where: { projectId: null } })

export async function loadApplication({ db }: Services, id: string): Promise<Connection> {
  const application = await db.connection.findFirst({ where: { id, projectId: null } })
  if (!application) throw missing()
  return application
}

export async function loadAsCustomer(services: Services, id: string): Promise<Connection> {
  const application = await loadApplication(services, id)
  if (sideOf(application) !== 'customer')
    throw conflict("Only the customer's side, which made the config file, can do this.")
  return application
}

export async function readApplications(services: Services, id?: string): Promise<AppConnection[]> {
  const applications = await services.db.connection.findMany({
    where: { id, projectId: null },
    include: { opened: { select: { id: true } } },
    orderBy: [{ created: 'asc' }, { id: 'asc' }],
  })
  // Those that have been deleted since are left out, so that a client can send the lists back.
  const users = await services.db.user.findMany({
    where: {
      id: { in: applications.flatMap(({ exposedUserIds }) => exposedUserIds) },
      deleted: null,
    },
    select: { id: true },
  })
  const groups = await services.db.userGroup.findMany({ select: { id: true } })
  const existing = new Set([...users, ...groups].map((each) => each.id))
  return applications.map((application) => ({
    ...presentHealth(services, application),
    applicationConnectId: application.id,
    name: application.name,
    type: application.type,
    created: application.created.toISOString(),
    projectCount: application.opened.length,
    exposedUsers: application.exposedUserIds.filter((each) => existing.has(each)),
    exposedGroups: application.exposedGroupIds.filter((each) => existing.has(each)),
  }))
}

export async function readApplication(services: Services, id: string): Promise<AppConnection> {
  const [application] = await readApplications(services, id)
  if (!application) throw missing()
  return application
}

export async function readLinkedProjects({ db }: Services, applicationId: string) {
  const links = await db.connection.findMany({
    where: { applicationId },
    include: { project: { select: { id: true, name: true } } },
    orderBy: [{ created: 'desc' }, { id: 'asc' }],
  })
  return links.flatMap((link): LinkedProject[] => {
    const { id: hawserID, project, error, lastIncomingPong } = link
    const progress = lastIncomingPong ? 'READY' : 'PENDING'
    return project
      ? [
          {
            ...project,
            hawserID,
            ...presentError(link),
            status: error === null ? progress : 'ERROR',
          },
        ]
      : []
  })
}
