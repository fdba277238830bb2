import type { Chapters } from '../../kit/article';

export const GST: Chapters = {
  'Know your scheme': (
    <>
      <p>Your accountant can tell you whether you must register, and under which scheme.</p>
      <ul>
        <li>
          <strong>Not registered:</strong> there is nothing to set. Your bills are receipts.
        </li>
        <li>
          <strong>Regular:</strong> your bills are tax invoices, which show the GST within each price.
        </li>
        <li>
          <strong>Composition:</strong> your bills are bills of supply, which show no tax.
        </li>
      </ul>
    </>
  ),
  'Enter your details': (
    <p>
      Under GST in your dashboard, choose the scheme, and copy the GSTIN and legal name from your certificate.
      We check the GSTIN for typing mistakes, but do not look it up. Choose a prefix of up to three
      characters: with ABC, the first bill of 2026–27 is ABC/26-27/00001. Numbers start again each April, and
      branches that share a GSTIN each need their own prefix.
    </p>
  ),
  'Check your prices and rates': (
    <>
      <p>
        Prices here include tax. At 5%, a ₹500 haircut is ₹476.20, with ₹11.90 each of CGST and SGST. If your
        rate card is before tax, you can have the tax added to your menu, once.
      </p>
      <p>
        Services start at 5%, and each product has its own rate and HSN code. A change of rate never alters a
        bill that has been issued. A refund gets a credit note, which cites its invoice.
      </p>
    </>
  ),
  'Send your accountant the month': (
    <p>
      Download the month’s register of bills, its totals by rate and code, open advances, and the tables for
      GSTR-1. We do not file returns, and no accountant has reviewed these invoices or files, so ask yours to
      check the first month’s.
    </p>
  ),
};
