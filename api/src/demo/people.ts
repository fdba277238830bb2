import { DAY_MS, type Day, type Gender, type Role } from '@nikhaar/contract';
import { keyOf } from '../platform/db/key';
import { addRow, type Draft, nextId } from './draft';
import type { Random } from './random';
import type { City } from './salon-list';

const FIRST_NAMES: Record<Gender, string> = {
  woman: `Aditi Ananya Anjali Bhavna Deepa Divya Gauri Ishita Jaya Kavya Kiran Lavanya Madhuri Meera Naina Neha
    Nisha Pallavi Pooja Radhika Rhea Ritu Sana Shreya Simran Sneha Swati Tanvi Tara Uma Vidya Zoya`,
  man: `Aditya Akash Amit Anil Arjun Deepak Dev Gaurav Harsh Ishaan Kabir Karan Karthik Manish Naveen Nikhil
    Pranav Rahul Ravi Rohan Sameer Sanjay Siddharth Tarun Varun Vikram Vivek Yash`,
};

const SURNAMES: Record<City, string> = {
  Mumbai: 'Shah Mehta Desai Fernandes Kamat Merchant Sawant Shetty Nair Pereira Parekh Rane Iyer Kapadia',
  Delhi: 'Kapoor Malhotra Arora Gupta Bedi Sethi Chopra Bhatia Ahuja Gill',
  Bengaluru: 'Rao Gowda Hegde Murthy Shenoy Menon Bhat Thomas Pai Kamath',
  Hyderabad: 'Reddy Rao Naidu Varma Goud Raju Chowdary Prasad',
  Chennai: 'Iyer Krishnan Raman Sundaram Natarajan Pillai Balaji Selvam',
  Kolkata: 'Banerjee Bose Das Ghosh Sen Mukherjee Dutta Roy',
  Pune: 'Kulkarni Joshi Deshpande Patil Gokhale Jadhav Apte More',
  Jaipur: 'Rathore Sharma Agarwal Mathur Shekhawat Jain Saini Pareek',
};

export interface Person {
  name: string;
  gender: Gender;
  phone: string | null;
  /** Null for somebody known only to a salon's desk. */
  account: { id: number; email: string } | null;
  /** Nobody has two visits on one day, which keeps them from overlapping. */
  visitDays: Set<Day>;
}

export function firstNames(gender: Gender): string[] {
  return FIRST_NAMES[gender].split(/\s+/);
}

export function randomName(random: Random, city: City, gender: Gender): string {
  return `${random.pick(firstNames(gender))} ${random.pick(SURNAMES[city].split(' '))}`;
}

/** India reserves no numbers for fiction, so these are at least plainly made up: 90000 00001 and on. */
function mobile(serial: number): string {
  return `+9190000${String(serial).padStart(5, '0')}`;
}

interface Account {
  name: string;
  gender: Gender;
  role: Role;
  /** Without one the account cannot be logged in to. */
  login?: { username: string; passwordHash: string };
}

export type Holder = Person & { account: NonNullable<Person['account']> };

export function addAccount(draft: Draft, { name, gender, role, login }: Account): Holder {
  const serial = nextId(draft, 'users');
  const username = login?.username ?? `${name.toLowerCase().replace(' ', '.')}${serial}`;
  const { id, email, phone } = addRow(draft, 'users', {
    username,
    username_key: username,
    email: `${username}@mail.example`,
    password_hash: login?.passwordHash ?? null,
    name,
    name_key: keyOf(name),
    phone: mobile(serial),
    role,
    created_at: draft.now - draft.random.between(400, 500) * DAY_MS,
  });
  return { name, gender, phone, account: { id, email }, visitDays: new Set() };
}

/** People of a city, no two with one name. The given share of them have accounts. */
export function addCrowd(draft: Draft, city: City, size: number, withAccounts: number): Person[] {
  const { random } = draft;
  const crowd = new Map<string, Person>();
  while (crowd.size < size) {
    const gender = random.chance(0.6) ? 'woman' : 'man';
    const name = randomName(random, city, gender);
    if (crowd.has(name)) continue;
    const phone = random.chance(0.85) ? mobile(10_000 + crowd.size) : null;
    crowd.set(
      name,
      random.chance(withAccounts)
        ? addAccount(draft, { name, gender, role: 'customer' })
        : { name, gender, phone, account: null, visitDays: new Set() },
    );
  }
  return [...crowd.values()];
}
