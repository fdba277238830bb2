/** An address that opens WhatsApp with a message ready to send. Without a phone, the sender chooses who gets it. */
export function whatsAppTo(phone: string | null, message: string): string {
  return `https://wa.me/${phone?.replace(/\D/g, '') ?? ''}?text=${encodeURIComponent(message)}`;
}
