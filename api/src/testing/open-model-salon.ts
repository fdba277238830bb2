import { ok } from './caller';
import { openSalon } from './open-salon';
import { pricesOf, ROOM_COUNTS, weekFor } from './salon-model';
import { WEDNESDAY } from './test-api';

/** Sets up a salon of `anySalon` through the API. Its services usually cost ₹100, ₹200 and ₹300, and leave falls on WEDNESDAY. */
export async function openModelSalon(api, model, details = {}) {
  const salon = await openSalon(api, { business_hours: weekFor(model.open), ...details });
  await ok(salon.owner.delete(`/api/services/${salon.haircut.id}`));
  await ok(salon.owner.delete(`/api/staff/${salon.member.id}`));

  const services = [];
  for (const [index, { duration, cleanup, processing }] of model.services.entries()) {
    const category = index === 0 ? 'Facial' : 'Massage';
    const price = (index + 1) * 100;
    services.push(
      await salon.addService({
        name: `Service ${index}`,
        category,
        price,
        duration,
        cleanup_minutes: cleanup,
        processing,
      }),
    );
  }
  const serviceIdsOf = (places) => places.map((place) => services[place].id);

  for (const [room, count] of ROOM_COUNTS.entries()) {
    const service_ids = services
      .filter((_, index) => model.services[index].room === room)
      .map(({ id }) => id);
    await ok(salon.owner.post(`/api/salons/${salon.id}/rooms`, { name: `Room ${room}`, count, service_ids }));
  }

  const memberIds = [];
  for (const [index, { shift, breaks, does, onLeave }] of model.members.entries()) {
    const { id } = await salon.addMember({
      name: `Member ${index}`,
      hours: weekFor(shift, breaks),
      service_ids: serviceIdsOf(does),
      prices: pricesOf(model, index, (service) => services[service].id),
    });
    if (onLeave)
      await ok(salon.owner.post(`/api/staff/${id}/leave`, { first_day: WEDNESDAY, last_day: WEDNESDAY }));
    memberIds.push(id);
  }
  return { ...salon, services, serviceIdsOf, memberIds };
}
