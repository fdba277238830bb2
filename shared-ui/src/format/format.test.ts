import { formatAddress, formatPostalAddress } from '@nikhaar/contract';
import { describe, expect, it } from 'vitest';
import { clockAt, dayPartOf, formatClock, formatDuration, formatHours, formatTimeRange } from './clock';
import { formatCount } from './count';
import { formatDay, formatRelativeDay } from './days';
import { formatPrice, formatRupees } from './money';

describe('money and counts', () => {
  it('groups rupees in lakhs and crores', () => {
    expect([0, 850, 144_100, 12_345_678].map(formatRupees)).toEqual([
      '₹0',
      '₹850',
      '₹1,44,100',
      '₹1,23,45,678',
    ]);
  });

  it('says when a price is only the least', () => {
    expect([formatPrice(5500, true), formatPrice(5500, false)]).toEqual(['from ₹5,500', '₹5,500']);
  });

  it('uses the singular for one alone', () => {
    expect([0, 1, 1200].map((count) => formatCount(count, 'salon'))).toEqual([
      '0 salons',
      '1 salon',
      '1,200 salons',
    ]);
  });
});

describe('times', () => {
  it('writes durations in hours from 60 minutes', () => {
    expect([59, 60, 75, 180].map(formatDuration)).toEqual(['59 min', '1 hr', '1 hr 15 min', '3 hr']);
  });

  it('writes noon and midnight as 12', () => {
    expect(['00:00', '09:05', '12:00', '23:30'].map(formatClock)).toEqual([
      '12:00 AM',
      '9:05 AM',
      '12:00 PM',
      '11:30 PM',
    ]);
  });

  it('shows instants in IST', () => {
    expect(clockAt('2026-12-15T18:30:59Z')).toBe('00:00');
    expect(formatTimeRange('2026-12-16T10:00:00Z', '2026-12-16T06:30:00-05:00')).toBe('3:30 PM - 5:00 PM');
  });

  it('shows opening hours, or that there are none', () => {
    expect(formatHours({ isOpen: true, open: '10:00', close: '00:00' })).toBe('10:00 AM - 12:00 AM');
    expect(formatHours({ isOpen: false, open: '10:00', close: '20:00' })).toBe('Closed');
  });

  it('starts the afternoon at 12 and the evening at 5', () => {
    expect(['11:59', '12:00', '16:59', '17:00'].map(dayPartOf)).toEqual([
      'Morning',
      'Afternoon',
      'Afternoon',
      'Evening',
    ]);
  });
});

describe('days', () => {
  it('labels calendar days', () => {
    expect(formatDay('2026-12-16')).toBe('Wed, 16 Dec');
  });

  it('names today and tomorrow', () => {
    const labels = ['2026-12-31', '2027-01-01', '2027-01-02'].map((day) =>
      formatRelativeDay(day, '2026-12-31'),
    );
    expect(labels).toEqual(['Today', 'Tomorrow', 'Sat, 2 Jan']);
  });
});

describe('addresses', () => {
  it('joins the parts that a salon has', () => {
    const place = { address: '14 Hill Road', locality: null, city: 'Mumbai', pin_code: '400050' };
    expect(formatAddress(place)).toBe('14 Hill Road, Mumbai');
    expect(formatPostalAddress(place)).toBe('14 Hill Road, Mumbai 400050');
  });

  it('does not repeat what the owner typed twice', () => {
    const place = { address: '14 Hill Road, bandra west, MUMBAI,', locality: 'Bandra West', city: 'Mumbai' };
    expect(formatAddress(place)).toBe('14 Hill Road, Bandra West, Mumbai');
  });
});
