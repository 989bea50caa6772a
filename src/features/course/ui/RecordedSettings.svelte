<script lang="ts">
  import { useStrings } from '../../../ui/language';
  import * as strings from '../recorded/strings';

  const words = $derived.by(useStrings(strings));
</script>

<p>{words.settings}</p>
