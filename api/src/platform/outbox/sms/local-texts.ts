import { type OtherLanguage, PRODUCT_NAME } from '@nikhaar/contract';

const WHEN = '##day##, ##hour##:##minute##';
const LINK = `##link## - ${PRODUCT_NAME}`;

/**
 * The texts with a link, in Hindi and Marathi. Each is registered under DLT by itself, so they are here and not in a
 * catalogue, where a mended word would make the site show what is not sent. DLT's variables take only Latin letters.
 */
export const LOCAL_TEXTS = {
  hi: {
    confirmed: `##salon## में आपकी ${WHEN} की बुकिंग कन्फ़र्म है। बदलने के लिए: ${LINK}`,
    moved: `##salon## में आपकी बुकिंग का नया समय ${WHEN} है। कोई सवाल? ${LINK}`,
    cancelled: `##salon## में आपकी ${WHEN} की बुकिंग कैंसल हो गई है। फिर से बुक करें: ${LINK}`,
    reminder: `याद रहे: ##salon## में आपकी बुकिंग ${WHEN} की है। बदलने के लिए: ${LINK}`,
    deposit: `##salon## में आपकी ${WHEN} की बुकिंग के लिए एडवांस चाहिए। अभी भरें: ${LINK}`,
    offer: `##salon## में ${WHEN} का समय खाली हुआ है और 15 मिनट आपके लिए रखा है: ${LINK}`,
    bill: `##salon## आने के लिए धन्यवाद। आपका बिल: ${LINK}`,
  },
  mr: {
    confirmed: `##salon## मधले तुमचे ${WHEN} चे बुकिंग कन्फर्म आहे. बदलण्यासाठी: ${LINK}`,
    moved: `##salon## मधल्या तुमच्या बुकिंगची नवी वेळ ${WHEN} आहे. काही प्रश्न? ${LINK}`,
    cancelled: `##salon## मधले तुमचे ${WHEN} चे बुकिंग रद्द झाले आहे. पुन्हा बुक करा: ${LINK}`,
    reminder: `आठवण: ##salon## मधले तुमचे बुकिंग ${WHEN} चे आहे. बदलण्यासाठी: ${LINK}`,
    deposit: `##salon## मधल्या तुमच्या ${WHEN} च्या बुकिंगसाठी ॲडव्हान्स हवा आहे. आत्ता भरा: ${LINK}`,
    offer: `##salon## मध्ये ${WHEN} ची वेळ मोकळी झाली आहे आणि 15 मिनिटं तुमच्यासाठी राखली आहे: ${LINK}`,
    bill: `##salon## ला भेट दिल्याबद्दल धन्यवाद. तुमचे बिल: ${LINK}`,
  },
} satisfies Record<OtherLanguage, object>;
