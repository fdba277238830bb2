// Sittings, wallets and memberships: those on sale, and the ledger of those that clients hold. `sales` moves their money.

export { dropSharesOfClient, movePackagesOfClient, sharePackage } from './change-held';
export { copyPackages } from './copy-packages';
export {
  type EntrySource,
  enter,
  issuePackage,
  type OpeningBalance,
  openBalance,
  packageToIssue,
  refundableOf,
  refundFrom,
  refuseOverRefund,
  returnUse,
  usesOn,
  voidPackage,
} from './ledger';
export { packagesOwed } from './owed';
export { activeOn, ClientPackageRow, PackageRow, packagesOf, packagesOnSale } from './package-rows';
export { packagesData } from './personal-data';
export { balancesOf, presentPackages, presentWithLedger } from './present';
export { packageRoutes } from './routes';
export { savePackage } from './save-package';
