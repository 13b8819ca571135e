import java.util.Map;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.server.policy.AlterConfigPolicy;
import org.apache.kafka.server.policy.CreateTopicPolicy;

/** A managed service's policy: messages of at most 8 MiB, and no size at all for a "fixed" topic. */
public class Capped implements CreateTopicPolicy, AlterConfigPolicy {
  public void validate(CreateTopicPolicy.RequestMetadata request) {
    if (request.topic().endsWith("banned")) throw new PolicyViolationException("Ask the platform team.");
    check(request.topic(), request.configs());
  }

  public void validate(AlterConfigPolicy.RequestMetadata request) {
    check(request.resource().name(), request.configs());
  }

  private void check(String topic, Map<String, String> configs) {
    String bytes = configs.get("max.message.bytes");
    int most = topic.endsWith("fixed") ? 0 : 8388608;
    if (bytes != null && Integer.parseInt(bytes) > most)
      throw new PolicyViolationException("The value " + bytes + " exceeded max limit of " + most + ".");
  }

  public void configure(Map<String, ?> configs) {}

  public void close() {}
}
