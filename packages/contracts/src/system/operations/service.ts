import { z } from 'zod'
import { operation } from '../../operation.ts'
import { ServerInfo, SystemSettings, SystemSettingsPatch, UserRole } from '../schemas/service.ts'

const Ok = z.object({ status: z.literal('ok') })

export const serviceOperations = {
  ping: operation({
    method: 'GET',
    path: '/service/ping/',
    summary: 'Check that the server answers',
    access: 'public',
    response: Ok,
  }),
  getHealth: operation({
    method: 'GET',
    path: '/service/health/',
    summary: 'Check that the server reaches its database; 503 if not',
    access: 'public',
    response: Ok,
  }),
  getServerInfo: operation({
    method: 'GET',
    path: '/service/info/',
    summary: 'Get the version, languages and sign-in method',
    access: 'public',
    response: ServerInfo,
  }),
  listUserRoles: operation({
    method: 'GET',
    path: '/service/user_roles/',
    summary: 'List the global roles, with their permissions',
    access: 'signedIn',
    response: z.array(UserRole),
  }),
  getSystemSettings: operation({
    method: 'GET',
    path: '/settings/system/',
    summary: 'Get the system settings',
    access: 'signedIn',
    response: SystemSettings,
  }),
  updateSystemSettings: operation({
    method: 'PATCH',
    path: '/settings/system/',
    summary: 'Change the system settings',
    access: 'permission:ALL',
    body: SystemSettingsPatch,
    response: SystemSettings,
  }),
}
