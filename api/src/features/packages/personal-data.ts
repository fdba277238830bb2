import type { PersonalData } from '../../platform/personal-data';

/**
 * A package belongs to a salon's client and not to an account. Anybody can register with a client's name and phone,
 * so no account's file lists one, and no erasure ends one.
 */
export const packagesData: PersonalData = {
  tables: ['packages', 'client_packages', 'package_entries', 'package_shares', 'package_links'],
};
