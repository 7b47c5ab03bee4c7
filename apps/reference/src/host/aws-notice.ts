/**
 * Call it before anything makes an S3 client. The AWS SDK is bundled, so its notice about its own future releases is
 * no news, and it would break a replica's JSON log. The SDK takes this setting only from the environment.
 */
export function silenceAwsNotice(): void {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true'
}
