import type { Knex } from 'knex';
import { createTable, day, flag, instant, record, reference } from './columns';

export async function up(knex: Knex): Promise<void> {
  await createTable(knex, 'salons', (table) => {
    record(table);
    reference(table, 'owner_id', 'users').notNullable();
    table.string('name', 100).notNullable();
    table.string('name_key').notNullable();
    table.text('description').notNullable();
    table.string('address', 200).notNullable();
    table.string('locality', 80);
    table.string('city', 120).notNullable();
    table.string('city_key').notNullable();
    table.string('pin_code', 6);
    table.double('latitude');
    table.double('longitude');
    table.string('phone', 20).notNullable();
    table.string('email', 254);
    table.string('website', 300);
    table.text('images').notNullable();
    table.text('categories').notNullable();
    table.text('amenities').notNullable();
    table.text('business_hours').notNullable();

    table.string('listing_status', 20).notNullable();
    table.text('listing_note');

    table.integer('booking_window_days').notNullable();
    table.integer('min_notice_minutes').notNullable();
    table.integer('cancel_cutoff_minutes').notNullable();
    flag(table, 'auto_confirm');
    day(table, 'paused_on');

    table.string('upi_id', 100);
    table.integer('referral_reward').notNullable().defaultTo(0);
    instant(table, 'premium_until');

    // Derived from the menu and the reviews, in the transaction that changes them.
    table.text('all_categories').notNullable();
    table.text('category_text').notNullable();
    table.text('search_text', 'mediumtext').notNullable();
    table.integer('service_count').notNullable().defaultTo(0);
    table.double('rating').notNullable().defaultTo(0);
    table.integer('review_count').notNullable().defaultTo(0);

    // By these a process knows whether what it remembers still holds. See `transact`.
    table.bigInteger('revision').notNullable().defaultTo(0);
    table.bigInteger('edition').notNullable().defaultTo(0).index();

    table.index(['listing_status']);
  });

  await createTable(knex, 'catalogue', (table) => {
    table.increments('id');
    table.bigInteger('edition').notNullable();
  });
  await knex('catalogue').insert({ id: 1, edition: 0 }).onConflict().ignore();

  await createTable(knex, 'memberships', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    reference(table, 'user_id', 'users').notNullable();
    table.string('role', 20).notNullable();
    table.unique(['user_id', 'salon_id']);
  });

  await createTable(knex, 'desk_invitations', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    table.string('label', 80);
    table.string('token_hash', 64).notNullable().unique();
    instant(table, 'expires_at').notNullable();
    instant(table, 'used_at');
  });

  await createTable(knex, 'salon_exceptions', (table) => {
    reference(table, 'salon_id', 'salons').notNullable();
    day(table, 'date').notNullable();
    flag(table, 'is_open');
    table.string('open', 5).notNullable();
    table.string('close', 5).notNullable();
    table.primary(['salon_id', 'date']);
  });

  await createTable(knex, 'services', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    table.string('name', 100).notNullable();
    table.text('description');
    table.integer('price').notNullable();
    flag(table, 'price_from');
    table.integer('duration').notNullable();
    table.integer('cleanup_minutes').notNullable().defaultTo(0);
    table.string('category', 40).notNullable();
    table.string('category_key').notNullable();
    table.string('audience', 20).notNullable();
    instant(table, 'deleted_at');
  });

  await createTable(knex, 'staff', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable().index();
    table.string('name', 80).notNullable();
    table.string('title', 60);
    table.string('gender', 10);
    // Null in either means "as the salon": every service, and the salon's hours.
    table.text('service_ids');
    table.text('hours');
    instant(table, 'deleted_at');
  });

  // Leave covers whole days; a block is a stretch that the desk keeps free.
  await createTable(knex, 'time_off', (table) => {
    record(table);
    reference(table, 'salon_id', 'salons').notNullable();
    reference(table, 'staff_id', 'staff').notNullable();
    table.string('kind', 10).notNullable();
    instant(table, 'starts_at').notNullable();
    instant(table, 'ends_at').notNullable();
    table.string('note', 200);
    table.index(['salon_id', 'ends_at']);
  });

  await createTable(knex, 'favourites', (table) => {
    record(table);
    reference(table, 'user_id', 'users').notNullable();
    reference(table, 'salon_id', 'salons').notNullable();
    table.unique(['user_id', 'salon_id']);
  });
}
