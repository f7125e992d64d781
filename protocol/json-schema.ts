/** The part of JSON Schema that the operations use. */
export interface JsonSchema {
  type?: string;
  /** `float32` marks a number that is compared after rounding to float32. */
  title?: string;
  description?: string;
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | boolean;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  const?: unknown;
  enum?: string[];
  /** In an output, the values that the oracle gives. */
  examples?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
}

export interface OperationSchema extends JsonSchema {
  description: string;
  properties: { input: JsonSchema; output: JsonSchema };
}
