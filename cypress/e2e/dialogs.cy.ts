import { press } from '../support/keyboard';
import { navigate, settle } from '../support/pages';
import {
  api,
  book,
  checkAccessibility,
  dayFromToday,
  openSalon,
  PHONE_SIZE,
  register,
  signIn,
} from '../support/world';

// Axe on the dialogs, menus and tabs that no journey checks on its way.

const OVERLAY = 'dialog[open], [data-popup]';

const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim();

/** Finding by role takes a second on a long page. */
function click(name) {
  const isNamed = (_, control) => name.test(nameOf(control)) && control.checkVisibility();
  cy.get('button, [role=button]').filter(isNamed).first().click();
}

/** Opens an overlay by these buttons in turn, checks it, and closes it with Escape. */
function checkOverlay(...names) {
  names.forEach(click);
  cy.document().should((page) => expect(page.querySelector(OVERLAY), `${names}`).to.exist);
  settle();
  checkAccessibility();
  press('Escape');
  cy.document().should((page) => expect(page.querySelector(OVERLAY), `${names}`).not.to.exist);
}

function checkPage(address, ...openers) {
  navigate(address);
  for (const opener of openers) checkOverlay(...[opener].flat());
}

function checkTab(name) {
  click(name);
  cy.contains('[role=tab][aria-selected=true]', name);
  settle();
  checkAccessibility();
}

function startAs(who) {
  signIn(who);
  cy.visit('/auth/forgot');
}

it('finds no breach in what a customer opens', () => {
  startAs('customer');
  checkPage('/profile/reviews', /^Edit your review/, /^Delete your review/);
  api('GET', '/api/salons').then((salons) =>
    checkPage(`/salon/${salons.find(({ images }) => images.length > 1).id}`, /^View Gallery/),
  );
  checkOverlay(/^Account of/);
  checkOverlay(/^For Business/);
  checkTab(/^Reviews/);
  cy.viewport(...PHONE_SIZE);
  checkPage('/find-salons', /^Filters/, /^Menu/);
});

it('finds no breach in what an owner opens', () => {
  startAs('owner');
  checkPage('/dashboard/services', /^Edit /, /^Delete /);
  checkPage('/dashboard/team?salon=1', /^End Login/);
  checkPage('/dashboard/clients', /^Add Client/);
  checkPage('/dashboard/gift-cards', /^Sell/);
  checkPage('/dashboard/pay', /^Give an Advance/);
  checkPage('/dashboard/pay/2', /^Mark Paid/);
  checkPage('/dashboard/reviews', /Reply$/, /^Report$/);
  checkPage('/dashboard/salons/1?tab=images', /^Delete /);
  checkAccessibility();
  checkTab(/^Hours/);
  checkOverlay(/^Add Special Day/);
  checkTab(/^Booking/);
  checkTab(/^Listing/);
  checkOverlay(/^Close Down/);

  navigate('/dashboard/import?kind=services&salon=1');
  cy.findByLabelText('Paste your rate card').type('Fringe Trim 150 (15 min){enter}Hair Wash 200');
  click(/^Preview/);
  checkOverlay(/^Edit Fringe/);
  checkAccessibility();

  navigate('/dashboard/appointments?tab=upcoming');
  checkAccessibility();

  navigate('/dashboard/calendar?span=week');
  checkAccessibility();
});

it("finds no breach in the till's dialogs or a bill's on a phone", () => {
  const post = (url, body) =>
    cy
      .request({ method: 'POST', url, body, headers: { 'Idempotency-Key': crypto.randomUUID() } })
      .its('body');
  cy.viewport(...PHONE_SIZE);
  openSalon().then(({ id: salonId, owner, haircut }) => {
    const salon = `/api/salons/${salonId}`;
    const booking = { name: 'Divya Iyer', service_ids: [haircut.id] };
    const walkIn = (time) =>
      post(`${salon}/appointments`, { ...booking, date: `${dayFromToday(-1)}T${time}:00+05:30` });
    signIn('admin');
    api('PUT', `/api/admin/salons/${salonId}/trial`, { days: 7 });
    startAs(owner);

    walkIn('11:00').then(({ id }) => {
      checkPage(
        `/dashboard/sale?visit=${id}`,
        /^Change/,
        /^Other/,
        /^For Meher/,
        /^UPI/,
        [/^More for/, /^Add an App/],
        [/^More for/, /^Invoice a/],
        [/^More for/, /^Start Again/],
      );
      const order = { appointment_ids: [id], payments: [{ method: 'cash', amount: 100 }], due: 400 };
      post(`${salon}/sales`, order).then((sale) =>
        checkPage(`/dashboard/sales/${sale.id}`, /^Collect Due/, /^Write Off/, /^Correct the/, /^Send Bill/),
      );
    });
    walkIn('13:00').then(({ id }) => {
      post(`/api/appointments/${id}/payments`, { kind: 'advance', method: 'cash', amount: 200 });
      api('PUT', `/api/appointments/${id}/status`, { status: 'no_show' });
      checkPage(`/dashboard/appointments/${id}`, /^Keep Advance/);
    });
    post(`${salon}/gift-cards`, { amount: 300, method: 'cash' }).then(({ id }) =>
      checkPage(`/dashboard/gift-cards/${id}`, /^Void and Refund/),
    );
  });
});

it("finds no breach in a visit's, a team's or an admin's dialogs on a phone", () => {
  cy.viewport(...PHONE_SIZE);
  openSalon().then((salon) => {
    register('customer').then((customer) =>
      book(salon, '11:00').then(({ id }) => {
        startAs(customer);
        checkPage(`/profile/appointments/${id}`, /^Cancel Appointment/);

        signIn(salon.owner);
        api('PUT', `/api/appointments/${id}/status`, { status: 'confirmed' });
        api('POST', `/api/salons/${salon.id}/invoices`);
        api('POST', `/api/salons/${salon.id}/desk-invitations`, {}).then(({ token }) => {
          register('salon_owner', { name: 'Ritu Shah' });
          api('POST', `/api/desk-links/${token}`);
        });
        startAs(salon.owner);
        checkPage(`/dashboard/appointments/${id}`, /^Record Advance/, /^Move or/, /^Cancel App/, /^More/);
      }),
    );
    checkPage('/dashboard/appointments?tab=all', /^Actions for/);
    checkPage(`/dashboard/calendar?date=${dayFromToday(2)}`, /^Asha Rao/, [/^New Booking/, /^Block Time/]);
    checkPage(
      '/dashboard/team',
      /^Photos of/,
      /^Add Leave/,
      /^Remove Meher/,
      /^Remove Ritu/,
      /^Invite by/,
      /^Get Link/,
    );
    checkOverlay(/^Rights of Ritu/);
    checkOverlay(/^Invite: Meher/);
    checkOverlay(/^Set Pay/);
  });

  startAs('admin');
  checkPage('/admin', /^Turn Down/, /^Hide/);
  checkPage('/admin/users', /^Suspend /);
  checkPage('/admin/billing', /^Mark as Paid/);
  checkTab(/^Salons/);
  checkOverlay(/^Grant a Trial/);
});

it("finds no breach in the dialogs of products, GST, Premium's tax invoice or a new branch on a phone", () => {
  const choose = (item) => {
    click(/^More for Serum/);
    cy.findByRole('menuitem', { name: item }).click();
    checkOverlay();
  };
  cy.viewport(...PHONE_SIZE);
  openSalon().then(({ id, owner }) => {
    signIn(owner);
    const registration = { gstin: '29AAGCB7383J1Z4', legal_name: 'Gulmohar LLP', prefix: id.toString(36) };
    api('PUT', `/api/salons/${id}/tax`, { scheme: 'regular', ...registration });
    api('POST', `/api/salons/${id}/products`, { name: 'Serum', price: 590, gst_rate: 18, stock: 1 });
    api('POST', `/api/salons/${id}/invoices`).then((invoice) => {
      signIn('admin');
      api('PUT', `/api/admin/invoices/${invoice.id}/payment`);
    });
    startAs(owner);
  });

  checkPage('/dashboard/products', /^Add Product/, /^Update Stock/);
  ['Stock History', 'Change GST from a Date', 'Delete'].forEach(choose);
  checkPage('/dashboard/gst', /^Change/, /^Set a Rate/);
  checkPage('/dashboard/billing', /^Tax Invoice/);

  navigate('/dashboard/salons/new');
  cy.findByLabelText('Start with').select(1);
  cy.findByLabelText('Bill prefix');
  checkAccessibility();
});

it("finds no breach in packages, their private link or a client's dialogs on a phone", () => {
  cy.viewport(...PHONE_SIZE);
  startAs('owner');
  checkPage('/dashboard/packages?salon=1', /^Add Package/, /^Stop selling/);
  checkPage('/dashboard/clients?salon=1&messaged_within=30', /^Filters/);
  checkAccessibility();
  api('GET', '/api/salons/1/client-packages?kind=wallet').then(([{ client }]) => {
    checkPage(`/dashboard/clients/${client.id}`, /^Add Note/, /^Send Link/);
    checkAccessibility();
    for (const item of [/^History/, /^Share with/, /^Extend/, /^Refund/]) {
      click(/^More for Gold Wallet/);
      cy.contains('[role=menuitem]', item).click();
      checkOverlay();
    }
    checkPage(`/dashboard/sale?client=${client.id}`);
    checkTab(/^Packages/);
    click(/^Add Club Card/);
    checkOverlay(/^Change what the wallet/);
    api('POST', `/api/clients/${client.id}/packages-link`, {}).then(({ token }) =>
      navigate(`/packages/${token}`),
    );
    cy.contains('h2', 'Gold Wallet');
    checkAccessibility();
  });
});
