import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { ButtonLink, Lead, PageSection, Sections } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { GuideCards } from '../guides/guide-cards';
import { GUIDE_SLUGS } from '../guides/slugs';
import { BesidePicture } from '../kit/beside-picture';
import { Intro } from '../kit/intro';
import { OperatorContent } from '../kit/operator-content';
import { StoryCards } from './story-cards';

export { loader } from '../kit/operator-content';

const LEAD = `How salons use ${PRODUCT_NAME}, in their owners’ own words.`;

export function Component(): ReactNode {
  return (
    <Sections>
      <PageMeta
        title="Success Stories"
        description={LEAD}
        canonical={paths.successStories}
        image={shareImageOf('salon-5')}
      />
      <Intro eyebrow="For business" title="Success Stories" lead={LEAD} />
      <OperatorContent>
        {({ success_stories: stories }) => (
          <>
            {stories.length > 0 && (
              <PageSection title="What Owners Say">
                <StoryCards stories={stories} />
              </PageSection>
            )}
            <BesidePicture
              title={`Yours Could Be the ${stories.length > 0 ? 'Next' : 'First'}`}
              art="salon-5"
            >
              <Lead>
                Has something changed at your salon since you began taking bookings here? Tell us what you
                tried and what came of it. Nothing is published until you have agreed to the words.
              </Lead>
              <div>
                <ButtonLink size="large" to={paths.contactAbout('story')}>
                  Share Your Story
                </ButtonLink>
              </div>
            </BesidePicture>
          </>
        )}
      </OperatorContent>
      <PageSection title="Ideas to Try This Week" link={{ label: 'All Guides', to: paths.resources }}>
        <GuideCards slugs={GUIDE_SLUGS.slice(1, 4)} />
      </PageSection>
    </Sections>
  );
}
