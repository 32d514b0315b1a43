import { NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import { License, LicenseExpiry, LicenseInformation } from '../schemas/license.ts'

export const licenseOperations = {
  getLicense: operation({
    method: 'GET',
    path: '/license/',
    summary: 'Get the licence, and the usage against each limit',
    access: 'permission:ALL',
    response: License,
  }),
  uploadLicense: operation({
    method: 'POST',
    path: '/license/',
    summary: 'Replace the licence with a signed file',
    access: 'permission:ALL',
    upload: { field: 'license_file', maxBytes: 2 ** 20 },
    response: License,
    status: 201,
  }),
  issueOwnLicense: operation({
    method: 'POST',
    path: '/license/issue/',
    summary: 'Install an enterprise licence with no end, where the instance is its own issuer',
    access: 'permission:ALL',
    response: License,
    status: 201,
  }),
  deleteLicense: operation({
    method: 'DELETE',
    path: '/license/',
    summary: 'Delete the licence, which leaves the Community plan',
    access: 'permission:ALL',
    response: NoContent,
  }),
  getLicenseInformation: operation({
    method: 'GET',
    path: '/license/information/',
    summary: 'Get the features and limits of the plan in force',
    access: 'signedIn',
    response: LicenseInformation,
  }),
  getLicenseExpiry: operation({
    method: 'GET',
    path: '/license/information/expired/',
    summary: 'Tell whether the licence has expired, or soon will',
    access: 'signedIn',
    response: LicenseExpiry,
  }),
}
