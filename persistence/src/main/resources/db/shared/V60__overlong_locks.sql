-- Marks the locks that the first release set for more than ten years, for worm-renewal to cut back.
ALTER TABLE worm_objects ADD overlong boolean NOT NULL DEFAULT false;
UPDATE worm_objects SET overlong = true
WHERE tipo IN ('aip', 'indice', 'firma_lta_renovada') AND locked_through > current_date + interval '10 years 1 day';
