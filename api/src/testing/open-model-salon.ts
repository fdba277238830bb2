import { ok } from './caller';
import { openSalon } from './open-salon';
import { weekFor } from './salon-model';
import { WEDNESDAY } from './test-api';

/** Sets up a salon of `anySalon` through the API. Its services cost ₹100, ₹200 and ₹300, and leave falls on WEDNESDAY. */
export async function openModelSalon(api, model, details = {}) {
  const salon = await openSalon(api, { business_hours: weekFor(model.open), ...details });
  await ok(salon.owner.delete(`/api/services/${salon.haircut.id}`));
  await ok(salon.owner.delete(`/api/staff/${salon.member.id}`));

  const services = [];
  for (const [index, { duration, cleanup }] of model.services.entries()) {
    const category = index === 0 ? 'Facial' : 'Massage';
    const price = (index + 1) * 100;
    services.push(
      await salon.addService({
        name: `Service ${index}`,
        category,
        price,
        duration,
        cleanup_minutes: cleanup,
      }),
    );
  }
  const serviceIdsOf = (places) => places.map((place) => services[place].id);

  const memberIds = [];
  for (const [index, { shift, breaks, does, onLeave }] of model.members.entries()) {
    const { id } = await salon.addMember({
      name: `Member ${index}`,
      hours: weekFor(shift, breaks),
      service_ids: serviceIdsOf(does),
    });
    if (onLeave)
      await ok(salon.owner.post(`/api/staff/${id}/leave`, { first_day: WEDNESDAY, last_day: WEDNESDAY }));
    memberIds.push(id);
  }
  return { ...salon, services, serviceIdsOf, memberIds };
}
