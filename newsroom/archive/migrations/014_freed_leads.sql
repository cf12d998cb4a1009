-- A story that was spiked for its reporter's failures no longer holds its leads.
UPDATE story_records SET is_lead = 0
WHERE (SELECT action FROM decisions WHERE decisions.story = story_records.story ORDER BY id DESC LIMIT 1)
    = 'failed and spiked';
